"""The README's picture: `python -m docs.draw_exchange FILE`.

Four people play each game through the real host, and the chat's last board and prompt are drawn as plain bubbles.
"""

import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.store.sqlite import MEMORY, SqliteStore
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.support.room import Room

NAMES = ("Ana", "Ben", "Cy", "Di")
MOMENTS = [("powergrid", 6, "build"), ("cardgame", 4, "bid"), ("factory", 2, "shop")]
"""A game, a round and a decision. Play stops there once two others are through with the phase."""

WIDTH, TALLEST, GAP, PADDING, LINE, BUTTON = 640, 2000, 24, 16, 32, 54
WALL, BUBBLE, KEY, LIKELY_KEY, INK, MENTION = "#0e1621", "#1c2a39", "#2a3b4e", "#2f6ea5", "#f2f5f8", "#6ab3f3"
FONT = ImageFont.truetype(Path(__file__).parents[1] / "render/fonts/Inter.ttf", 23)


async def play_until(game, round_number, decision):
    """Returns the last board, its picture, and the prompt."""
    room = Room(SqliteStore(MEMORY))
    for name in NAMES:
        await room.say(name, "/settings warnings off")
    await room.sit(game.start(len(NAMES), {}, 1), NAMES, text_only=False, auto_power=True)
    while True:
        state = await room.state()
        if state.round >= round_number and state.decision == decision and len(state.waiting) <= 2:
            break
        move = robot_move(game, state, state.turn, "normal")
        await room.say(NAMES[state.turn], "/" + game.write_move(state, move))
    await room.store.close()
    board = room.boards[-1]
    return board, Image.open(BytesIO(await board.pictures[0].draw())), room.last


def wrapped(post):
    lines = []
    for paragraph in post.text.splitlines():
        lines.append("")
        for word in paragraph.split():
            if FONT.getlength(f"{lines[-1]} {word}") > WIDTH - 2 * PADDING:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
    return lines


def draw_bubble(chat, top, post, picture=None):
    """Returns where it ends."""
    pen, lines = ImageDraw.Draw(chat), wrapped(post)
    if picture:
        picture = picture.convert("RGB").resize((WIDTH, WIDTH * picture.height // picture.width), Image.LANCZOS)
    text_top = top + (picture.height if picture else 0) + PADDING
    bottom = text_top + LINE * len(lines) + PADDING
    pen.rounded_rectangle((0, top, WIDTH - 1, bottom), PADDING, BUBBLE)
    if picture:
        chat.paste(picture, (0, top))
    for number, line in enumerate(lines):
        pen.text((PADDING, text_top + LINE * number), line, INK, FONT)
    for mention in post.mentions:
        left = PADDING + FONT.getlength(lines[0].partition(mention.text)[0])
        pen.text((left, text_top), mention.text, MENTION, FONT)
    return bottom


def draw_buttons(chat, top, rows):
    pen = ImageDraw.Draw(chat)
    for row in rows:
        width = WIDTH / len(row)
        for place, button in enumerate(row):
            box = (place * width + 2, top + 6, (place + 1) * width - 3, top + BUTTON)
            pen.rounded_rectangle(box, 10, LIKELY_KEY if button.primary else KEY)
            font = FONT.font_variant(size=min(FONT.size, FONT.size * (width - PADDING) / FONT.getlength(button.label)))
            pen.text(((place + 0.5) * width, top + 3 + BUTTON / 2), button.label, INK, font, anchor="mm")
        top += BUTTON
    return top


def draw_chat(board, picture, prompt):
    chat = Image.new("RGB", (WIDTH, TALLEST), WALL)
    bottom = draw_bubble(chat, 0, board, picture)
    bottom = draw_bubble(chat, bottom + PADDING, prompt)
    return chat.crop((0, 0, WIDTH, draw_buttons(chat, bottom, prompt.buttons) + 1))


def main(file):
    chats = [draw_chat(*asyncio.run(play_until(GAMES[game], *moment))) for game, *moment in MOMENTS]
    sheet = Image.new("RGB", (GAP + len(chats) * (WIDTH + GAP), max(it.height for it in chats) + 2 * GAP), WALL)
    for place, chat in enumerate(chats):
        sheet.paste(chat, (GAP + place * (WIDTH + GAP), GAP))
    sheet.quantize(dither=Image.Dither.NONE, method=Image.Quantize.FASTOCTREE).save(file, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
