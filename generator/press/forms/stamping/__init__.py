"""Prints pages quickly, by laying out only once what they share.

A *stencil* is a laid-out page with its slots left empty. To *stamp* a page is to draw the stencil, and then write the
PDF operators for its slots directly. Whatever cannot be stamped exactly is laid out in the ordinary way.
"""
