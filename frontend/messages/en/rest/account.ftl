account-title = Account
account-mode = Sign in or register
account-to-confirm = Sign in to confirm your email address.
account-as-guest =
    You are playing as a guest. Your games come with you, whether you register or sign in.
account-why =
    An account puts your name in the rankings and your games on every device. Playing needs none.
account-name = Name
account-name-help = Shown in the rankings. Letters, digits, dots, dashes and underscores.
account-password = Password
account-new-password = New password
account-current-password = Current password
account-password-help = At least 8 characters, not all digits, and not a common password.
account-forgot = Forgot your password?
account-create = Create account
account-email-optional = Email (optional)
account-email-help = Used only to reset a forgotten password, once you have confirmed it.
account-read-first = Read before you register:
account-is-bot = This account is a bot
account-is-bot-help =
    For a program that plays. Bots are ranked apart, and this cannot be changed later.
account-guest-games = Your games as a guest
account-guest-games-about =
    Only this browser can reach them. Clearing its cookies before you register loses them for good.
account-arrived = Signed in as { $name }.
account-lost-title =
    { $count ->
        [one] A game is
       *[other] Some games are
    } no longer ranked
account-lost-about =
    You are signed in, and your games as a guest have come with you. Your account had tried the same
    daily, and only one try can rank. Now unranked:
account-lost-win = Your win at { $board }, { $day }
account-lost-try = A try at { $board }, { $day }
account-signed-in-as = Signed in as <bdi>{ $name }</bdi>
account-bot = Bot
account-barred = Barred from the rankings
account-sign-out = Sign out
account-signed-out = Signed out.
account-unsent = Not everything has been sent
account-sign-out-anyway = Sign out anyway
account-unsent-moves =
    Signing out now loses { $count } { $count ->
        [one] move
       *[other] moves
    } that the server has yet to get.
account-unsent-giving-up =
    The server has yet to hear that you gave up a game, which would stay in play.
account-unsent-stay = If you stay signed in, this browser keeps trying.
account-profile-about =
    <link>Your profile</link> shows your bests, ranks and finished games, and never your email
    address.
account-private = Keep my profile private
account-private-help =
    Nobody can look it up or begin to follow you. Your ranked wins stay in the rankings.
account-now-private = Your profile is now private.
account-now-public = Your profile is now public.
account-password-about = Changing it signs you out on every other device and revokes your tokens.
account-change-password = Change password
account-password-changed = Your password has been changed.
account-email = Email
account-email-none = You have given none, so a forgotten password cannot be reset.
account-email-in-use = Password resets go to { $email }. Save an empty address to remove it.
account-email-unmailed =
    { $email } is not confirmed, so it cannot reset your password. This site sends no mail: ask
    whoever runs it to confirm the address.
account-email-unconfirmed =
    { $email } is not confirmed, so it cannot reset your password. Follow the link in the mail, or
    save the address again for a new link.
account-email-save = Save email
account-email-removed = Your email has been removed.
account-email-saved = Your email has been saved.
account-email-saved-unconfirmed = Your email has been saved, and now needs confirming.
account-email-confirming = Confirming your email address…
account-email-confirmed = Your email address is confirmed.
account-tokens = Personal tokens
account-tokens-about =
    A token lets a program of yours use <link>the API</link> as you. A program that chooses the
    moves belongs in a bot account.
account-tokens-none = You have no tokens.
account-token-name = Token name
account-token-read-only = Read-only
account-token-read-only-help =
    It can read your games and figures, but not your email address, and it changes nothing.
account-token-make = Make a token
account-token-new = Your new token
account-token-new-help = Copy it now. It is not shown again.
account-token-copy = Copy
account-token-copied = Token copied.
account-token-select = Select the token and copy it.
account-token-made = made { $date }
account-revoke = Revoke
account-revoke-named = Revoke { $name }
account-revoke-ask = Revoke this token?
account-revoke-warning = Whatever uses <bdi>{ $name }</bdi> stops working at once.
account-revoked = Token revoked.
account-data = Your data
account-data-about = Your account, games and moves, as one JSON file.
account-download = Download my data
account-delete = Delete my account
account-delete-ask = Delete my account?
account-delete-games = Delete my games
account-delete-games-ask = Delete my games?
account-delete-warning =
    Every game, replay, best time and ranking of yours goes. This cannot be undone.
account-delete-for-good = Delete for good
account-deleted = Everything has been deleted.
reset-title = Reset your password
reset-no-mail = This site sends no mail. Whoever runs it can pass you a link.
reset-email-help = The address that you confirmed for your account.
reset-send = Send a reset link
reset-ask = Ask for a link
reset-ask-again = Ask for a new link
reset-back = Back to signing in
reset-mailed-title = Check your mail
reset-mailed = If an account has confirmed the address { $email }, a link is on its way there.
reset-unmailed-title = Ask whoever runs this site
reset-unmailed =
    No mail was sent. If an account has confirmed the address { $email }, they now hold a link for
    it.
reset-for = For <bdi>{ $name }</bdi>.
reset-warning = This signs you out everywhere and revokes your personal tokens.
reset-set = Set the password
reset-done = Your password has been changed. Sign in with it.
reset-dead-title = This link no longer works
reset-dead = It has been used, has expired, or was cut short.
