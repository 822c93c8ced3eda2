# The translations, which src/base/language.c builds into the program.
TRANSLATIONS := $(wildcard src/po/*.po)
TRANSLATED := $(SOURCES) include/base/choices.h include/view/medals.h

$(BUILD)/po/%.mo: src/po/%.po | $(BUILD)/configured
	@mkdir -p $(@D)
	msgfmt --check --no-hash --endianness=little -o $@ $<

$(addsuffix /src/base/language.o,$(BUILD) $(BUILD)/unit $(BUILD)/fuzz): \
	$(TRANSLATIONS:src/%.po=$(BUILD)/%.mo)

.PHONY: translations

# What the code marks, and the names in the built-in levels.
$(BUILD)/po/kmsnake.pot: $(TRANSLATED) $(LEVELS)
	@mkdir -p $(@D)
	sed -nE 's/^(name|hint) *= *(.*)/NC_("level", "\2")/p' $(sort $(LEVELS)) | \
		xgettext -o $@ --language=C --from-code=UTF-8 --no-location --no-wrap \
		--add-comments=Translators -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -kPLURAL:1,2 $(TRANSLATED) -

# Adds new texts to each .po file, and drops those that are gone.
translations: $(BUILD)/po/kmsnake.pot
	for po in $(TRANSLATIONS); do msgmerge -q --no-fuzzy-matching $$po $< | \
		msgattrib --no-obsolete --no-wrap | grep -v '^"POT-Creation' >$<.new && \
		mv $<.new $$po || exit; done
