# What takes longer than `make test` can wait: the benchmarks, the soaks and the README's pictures.

SOAK_DAYS ?= 30
SOAK_MINUTES ?= 20

.PHONY: bench bench-render bench-pilot bench-bots bench-commands bench-guest soak soak-kiosk \
	soak-guest pictures references pars difficulty

# Programs that drive the game's own objects.
$(BUILD)/bench-render: tests/bench/render.c tests/unit/buffers.c tests/unit/shown_game.c \
	tests/unit/random_level.c
$(BUILD)/bench-pilot: tests/bench/pilot.c
$(BUILD)/save-score: tests/tools/save_score.c
$(BUILD)/soak-kiosk: tests/soak/kiosk.c tests/soak/ledger.c tests/soak/box.h
$(BUILD)/film: tests/tools/film.c
$(BUILD)/difficulty: tests/tools/difficulty.c
$(BUILD)/pars: tests/tools/pars.c tests/unit/par.c
TOOLS := $(addprefix $(BUILD)/,bench-render bench-pilot save-score soak-kiosk film pars difficulty)
check: $(TOOLS)
$(TOOLS): $(filter-out %/main.o,$(OBJECTS))
	$(COMPILE) -Isrc $(LDFLAGS) -o $@ $(filter %.c %.o,$^) $(LIBRARY_LINKS)

# One after another, so that none disturbs another's timings.
bench:
	@$(NEED) $(PC_GUEST_PACKAGES)
	@$(MAKE) -s $(JOBS) all
	@$(MAKE) -s -j1 bench-render bench-pilot bench-bots bench-commands bench-guest bench-boot

bench-render bench-pilot: bench-%: $(BUILD)/bench-%
	$<

bench-bots: $(BUILD)/kmsnake
	$(PYTHON) -B tests/bench/bots.py $<

bench-commands: $(BUILD)/kmsnake $(BUILD)/save-score
	$(PYTHON) -B tests/bench/commands.py $(BUILD)

bench-guest: $(BUILD)/kmsnake preloads
	$(PYTHON) -B tests/bench/guest.py $< $(BENCH_ONLY)

soak:
	@$(NEED) $(PC_GUEST_PACKAGES)
	@$(MAKE) -s $(JOBS) all
	@$(MAKE) -s soak-kiosk soak-guest

# mallinfo2() counts the free blocks in malloc's per-thread cache as in use, up to 235 KiB of them.
soak-kiosk: $(BUILD)/soak-kiosk
	rm -rf $(BUILD)/soak-state
	GLIBC_TUNABLES=glibc.malloc.tcache_count=0 $< $(SOAK_DAYS) $(BUILD)/soak-state

soak-guest: $(BUILD)/kmsnake $(BUILD)/rig/heap.so
	SOAK_MINUTES=$(SOAK_MINUTES) $(PYTEST) -s tests/soak

pictures:
	@$(NEED) $(RUN_PACKAGES) python3-pil gifsicle
	@$(MAKE) -s $(JOBS) all $(BUILD)/film
	$(PYTHON) -B tests/tools/pictures.py $(BUILD) docs

references: $(BUILD)/kmsnake
	DRAW_REFERENCES=1 $(PYTEST) tests/cli/test_pictures.py

# Writes the autopilot's par into each garden.
pars: $(BUILD)/pars
	$< >$<.txt
	while read -r id par; do sed -i "s/^par = .*/par = $$par/" src/game/levels/$$id.level; done <$<.txt

# Has a made-up person play each garden.
difficulty: $(BUILD)/difficulty
	$<
