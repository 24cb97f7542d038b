"""Two compiled libraries have no build for browsers. The site installs these under their names.

Each holds only what its user calls: `rpds` for jsonschema, and `lxml` for python-docx.
"""
