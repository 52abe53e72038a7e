PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.12
# Tests start many processes, and each would compile the source anew if it could not keep the bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --maxschedchunk 2
MEASURE := $(BIN)/python -m benchmarks
GAMES := powergrid cardgame factory

.PHONY: run play test long-test check benchmarks robot-benchmarks table-benchmarks speed-benchmarks pictures messages schema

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

benchmarks: robot-benchmarks table-benchmarks speed-benchmarks

robot-benchmarks: .venv/.installed-dev
	for game in $(GAMES); do $(MEASURE).strength $$game hard normal 100; $(MEASURE).strength $$game normal easy; done
	for rivals in milker denier; do $(MEASURE).strength powergrid hard $$rivals 100; done
	$(MEASURE).maps
	for game in $(GAMES); do $(MEASURE).chances $$game; $(MEASURE).reviews $$game; done
	for game in cardgame factory; do $(MEASURE).balance $$game; done

table-benchmarks: .venv/.installed-dev
	$(BIN)/powergrid simulate --pace --players 4 --games 30 --seed 1
	$(MEASURE).waiting powergrid 4 30 planned accepting picking
	for players in 2 6; do $(MEASURE).waiting powergrid $$players 20; done
	for game in cardgame factory; do $(MEASURE).waiting $$game 4 20; done
	$(MEASURE).planning
	$(MEASURE).chat
	$(MEASURE).taps $(RECORDS)
	$(MEASURE).faults

speed-benchmarks: .venv/.installed-dev
	$(MEASURE).load
	$(MEASURE).load 100000 30 10 1
	$(MEASURE).clients
	$(MEASURE).traffic
	$(MEASURE).backup
	$(MEASURE).page
	$(MEASURE).pictures
	$(MEASURE).engine_speed
	$(MEASURE).beside_release d4b73a6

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
		-k say -k _say -k N_ -k plural:1,2 -k saying -k phrase -o bot/locales/messages.pot bot engine render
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
