"""Pictures: a view and a translations object in; an image and its alt text out."""
