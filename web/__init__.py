"""Builds the studio as a static web site: python -m web"""
