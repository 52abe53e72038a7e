PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.12
# Tests start many processes, and each would compile the source anew if it could not keep the bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --maxschedchunk 2

.PHONY: run play test long-test check benchmarks pictures messages schema

run: .venv/.installed
	@$(BIN)/powergrid run --or-play

play: .venv/.installed
	@$(BIN)/powergrid play

test: .venv/.installed-dev
	$(PYTEST) -m "not long"

long-test: .venv/.installed-dev
	$(PYTEST) -m long

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

benchmarks: .venv/.installed-dev
	$(BIN)/python -m benchmarks.engine_speed $(RECORDS)
	$(BIN)/python -m benchmarks.beside_release d4b73a6
	$(BIN)/python -m benchmarks.pictures
	$(BIN)/python -m benchmarks.chat
	$(BIN)/python -m benchmarks.taps $(RECORDS)
	$(BIN)/powergrid simulate --pace --players 4 --games 30 --seed 1
	$(BIN)/python -m benchmarks.waiting powergrid 4 30 accepting picking
	for players in 2 6; do $(BIN)/python -m benchmarks.waiting powergrid $$players 20; done
	for game in cardgame factory; do $(BIN)/python -m benchmarks.waiting $$game 4 20; done
	$(BIN)/python -m benchmarks.planning
	$(BIN)/python -m benchmarks.balance cardgame
	$(BIN)/python -m benchmarks.balance factory
	for game in powergrid cardgame factory; do \
		$(BIN)/python -m benchmarks.strength $$game hard normal; $(BIN)/python -m benchmarks.strength $$game normal easy; \
		for style in rusher hoarder overbidder; do for level in hard normal; do \
			$(BIN)/python -m benchmarks.strength $$game $$level $$style 96; done; done; done
	$(BIN)/python -m benchmarks.strength powergrid hard released 200
	$(BIN)/python -m benchmarks.strength powergrid hard milker 240
	for pair in "hard denier" "released milker" "released denier"; do \
		$(BIN)/python -m benchmarks.strength powergrid $$pair 120; done
	for game in powergrid cardgame factory; do $(BIN)/python -m benchmarks.reviews $$game; done
	$(BIN)/python -m benchmarks.maps
	$(BIN)/python -m benchmarks.faults
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.load 100000 30 10 1
	$(BIN)/python -m benchmarks.clients
	$(BIN)/python -m benchmarks.traffic
	$(BIN)/python -m benchmarks.backup
	$(BIN)/python -m benchmarks.page

pictures: .venv/.installed-dev
	$(BIN)/python -m docs.draw_exchange docs/pictures/exchange.png
	$(BIN)/python -m docs.draw_standings docs/pictures/standings.png
	$(BIN)/python -m docs.photograph_page docs/pictures
	$(BIN)/powergrid render docs/example.jsonl --out docs/pictures
	$(BIN)/powergrid render docs/example.jsonl --out docs/pictures --move 171
	$(BIN)/powergrid simulate --game cardgame --seed 1 --out .venv/cardgame.jsonl
	$(BIN)/powergrid render .venv/cardgame.jsonl --out docs/pictures/cardgame --move 150
	rm docs/pictures/cardgame/board.png  # the same as its market
	$(BIN)/powergrid simulate --game factory --seed 1 --out .venv/factory.jsonl
	$(BIN)/powergrid render .venv/factory.jsonl --out docs/pictures/factory --move 92

messages: .venv/.installed-dev
	$(BIN)/pybabel -q extract --no-location --omit-header --sort-output --width 120 \
		-k say -k N_ -k plural:1,2 -k saying -k phrase -o bot/locales/messages.pot bot engine render
	for po in bot/locales/*.po; do $(BIN)/pybabel -q update --no-fuzzy-matching --ignore-obsolete --omit-header \
		--no-wrap -i bot/locales/messages.pot -o $$po -l $$(basename $$po .po); done

schema: .venv/.installed-dev
	$(BIN)/python -m tests.stored.schema

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@ .venv/.installed
