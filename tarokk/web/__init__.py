"""The studio as a static web site: what runs in the browser. The top-level `web` package builds it."""
