from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "config.website.admin_site.AdminSite"
