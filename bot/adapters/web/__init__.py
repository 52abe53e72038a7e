"""The board page: it lays screens out as HTML, and sends taps back as looks and presses."""
