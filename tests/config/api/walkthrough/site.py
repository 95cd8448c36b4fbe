from config.website.models import Page, Site


def walk(call):
    site = Site.objects.create(pk=Site.ID, name="Mine Club", contact_email="staff@example.org")
    site.links.create(label="Forum", url="https://forum.example.org/")
    Page.objects.create(slug="terms", title="Terms", text="Play **fairly**.")
    call("get_site")
    call("get_site_page", slug="terms")
