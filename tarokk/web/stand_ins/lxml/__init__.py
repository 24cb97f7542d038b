"""As much of lxml as python-docx needs to write a rulebook, with the same bytes coming out."""
