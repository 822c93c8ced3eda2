# `make fuzz` runs each tests/fuzz/NAME.c under libFuzzer; `make fuzz-NAME` runs one.
# What it has learnt stays in $(BUILD)/fuzz/NAME.corpus, and a find is left beside that.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))

# Folders of inputs to start from, besides tests/fuzz/seeds/NAME.
FUZZ_SEEDS_level := src/game/levels tests/fixtures/levels
FUZZ_SEEDS_nsnake := tests/fixtures/levels /usr/share/games/nsnake/levels
FUZZ_SEEDS_nibbles := /usr/share/gnome-nibbles/levels
FUZZ_SEEDS_replay := tests/fixtures/replays
FUZZ_SEEDS_match := tests/fixtures/matches
FUZZ_SEEDS_saved_game := tests/fixtures/state
FUZZ_SEEDS_settings := tests/fixtures/settings
FUZZ_SEEDS_owner := tests/fixtures/settings
FUZZ_SEEDS_theme := tests/fixtures/themes
FUZZ_SEEDS_state := tests/fixtures/state

.PHONY: fuzz

fuzz:
	@$(NEED) $(BUILD_PACKAGES) clang libclang-rt-dev gnome-nibbles nsnake
	@$(MAKE) $(FUZZERS:%=fuzz-%)

fuzz-%: $(BUILD)/fuzz/%.fuzzer
	@mkdir -p $(BUILD)/fuzz/$*.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -close_fd_mask=3 -print_final_stats=1 \
		-artifact_prefix=$(BUILD)/fuzz/$*. $(BUILD)/fuzz/$*.corpus \
		$(wildcard $(FUZZ_SEEDS_$*) tests/fuzz/seeds/$*)

$(BUILD)/fuzz/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(SOURCE_FLAGS) -Isrc -MMD -MP $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -c -o $@ $<

$(BUILD)/fuzz/src/game/builtin.o: $(LEVELS)

$(BUILD)/fuzz/all.a: $(patsubst %.c,$(BUILD)/fuzz/%.o, \
		$(filter-out src/app/%,$(SOURCES)) \
		$(addprefix tests/unit/,level_checks.c model_checks.c rules_model.c))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/fuzz/%.fuzzer: $(BUILD)/fuzz/tests/fuzz/%.o $(BUILD)/fuzz/all.a
	$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LINKS)
