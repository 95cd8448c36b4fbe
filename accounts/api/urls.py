from django.urls import path

from accounts.api.views import me, names, passwords, sign_in, tokens

urlpatterns = [
    path("auth/session/", sign_in.SessionView.as_view()),
    path("auth/guest/", sign_in.GuestView.as_view()),
    path("auth/register/", sign_in.RegisterView.as_view()),
    path("auth/login/", sign_in.LoginView.as_view()),
    path("auth/logout/", sign_in.LogoutView.as_view()),
    path("auth/password/", passwords.ChangePasswordView.as_view()),
    path("auth/reset/", passwords.ResetView.as_view()),
    path("auth/reset/check/", passwords.CheckResetView.as_view()),
    path("auth/reset/confirm/", passwords.ConfirmResetView.as_view()),
    path("me/", me.MeView.as_view()),
    path("me/email/", me.EmailView.as_view()),
    path("me/email/confirm/", me.ConfirmEmailView.as_view()),
    path("me/privacy/", me.PrivacyView.as_view()),
    path("me/delete/", me.DeleteAccountView.as_view()),
    path("me/tokens/", tokens.TokenListView.as_view()),
    path("me/tokens/<int:pk>/", tokens.TokenDetailView.as_view()),
    path("players/<str:username>/report/", names.ReportNameView.as_view()),
]
