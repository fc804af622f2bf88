package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoLetterVanishes(t *testing.T) {
	for typed, want := range map[string]string{
		"Grüße | привет | zażółć | 5 €": "Grüße | privet | zazólc | 5 EUR",
		"Жук, Łódź, İstanbul, Ωμέγα":    "Zhuk, Lódz, Istanbul, Omega",
		"cafe\u0301 “ok”…\u200b\x1b":    `café "ok"...`,
		"戦車 탱크 ＧＧ":                      "?? ?? GG",
	} {
		assert.Equal(t, want, inLatin1(typed))
	}
}
