# The generator knows no image types.
content_type_overrides:
  image/png: application/octet-stream
  image/svg+xml: application/octet-stream
