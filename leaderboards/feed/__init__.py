"""What happens on the site, in order, for people who build on it."""
