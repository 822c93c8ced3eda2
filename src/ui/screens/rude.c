/* Initials that a public screen should not show. */
#include "play.h"

#include <string.h>

/* The letter that a digit is used for. */
static char read_as_letter(char character)
{
	static const char letters[] = "OIZEASGTBG";
	if (character >= '0' && character <= '9')
		return letters[character - '0'];
	return character;
}

bool initials_are_rude(const char *initials)
{
	static const char words[] =
		"ASS AZZ COC COK COQ CNT CUM DCK DIC DIK DIX FAG FCK FKU FUC FUK "
		"FUQ FUX GUK JAP JIZ KKK KUM KYK KYS NGR NIG NZI PIS PNS SEX SHT "
		"SLT TIT TWT VAG WOG WOP WTF XXX";
	char word[INITIALS_LENGTH + 1] = "";
	for (int i = 0; i < INITIALS_LENGTH; i++)
		word[i] = read_as_letter(initials[i]);
	return strstr(words, word) != NULL;
}
