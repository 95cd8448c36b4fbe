"""What the operator makes of the site, how others find it, and the admin's front page."""
