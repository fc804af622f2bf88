package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// spellings has a word for each character that is not simply a Latin one with marks: the character, in lower case, and
// then what stands for it.
const spellings = `łl đd ħh ıi ŧt ŋng œoe əe ßß €EUR ‘' ’' ‚' “" ”" „" ‐- –- —- −- ⁄/ ` +
	`аa бb вv гg дd еe ёyo жzh зz иi йy кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ' ыy ь' эe юyu яya ` +
	`єye іi їyi ґg ўw ђdj јj љlj њnj ћc џdz ѕdz ` +
	`αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo`

// inLatin1 spells text with what the font and the protocol can carry: the nearest Latin letters, or else a question mark.
func inLatin1(text string) string {
	var spelt strings.Builder
	for _, r := range norm.NFC.String(text) {
		spelt.WriteString(nearestLatin(r))
	}
	return spelt.String()
}

func nearestLatin(r rune) string {
	switch {
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
		return ""
	case r <= unicode.MaxLatin1:
		return string(r)
	}
	lower := unicode.ToLower(r)
	for word := range strings.FieldsSeq(spellings) {
		if spelling, found := strings.CutPrefix(word, string(lower)); found {
			letters := []rune(spelling)
			if r != lower {
				letters[0] = unicode.ToUpper(letters[0])
			}
			return string(letters)
		}
	}
	parts := []rune(norm.NFKD.String(string(r)))
	if len(parts) == 1 && parts[0] == r || unicode.Is(unicode.Hangul, r) {
		return "?"
	}
	spelt := make([]string, len(parts))
	for i, part := range parts {
		spelt[i] = nearestLatin(part)
	}
	return strings.Join(spelt, "")
}
