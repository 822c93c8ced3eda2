# The translations, which src/base/language.c builds into the program.
TRANSLATIONS := $(wildcard src/po/*.po)

$(BUILD)/po/%.mo: src/po/%.po | $(BUILD)/configured
	@mkdir -p $(@D)
	msgfmt --check --no-hash --endianness=little -o $@ $<

$(addsuffix /src/base/language.o,$(BUILD) $(BUILD)/unit $(BUILD)/fuzz): \
	$(TRANSLATIONS:src/%.po=$(BUILD)/%.mo)
