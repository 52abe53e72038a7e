"""What the board page shows, as screens that the web adapter lays out. It reads tables, and moves only by presses."""
