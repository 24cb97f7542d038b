"""What the browser may ask for: one module for each part of the page."""
