package music

func battlePieces() []score { return []score{ironMarch(), dustRoad(), riverCrossing(), nightWatch()} }

// ironMarch is a march in G minor.
func ironMarch() score {
	return score{
		title: "Iron March", tempo: 112, beat: 4, bar: 16, form: "IABIACBAI",
		sections: map[rune]section{
			'I': {chords: "Gm Gm Eb D"},
			'A': {"Gm Gm Eb Bb Cm Gm D Gm", `G4:3 G4:1 G4:4 D4 G4:3 A4:1 | Bb4:6 A4:2 G4:8 | G4:3 G4:1 Bb4:4 Eb5 D5:3 C5:1 | D5:12 r:4 |
				C5:3 D5:1 Eb5:4 C5 G4 | Bb4:3 C5:1 D5:4 Bb4 G4 | A4 F#4:3 G4:1 A4:4 D4 | G4:12 r:4`},
			'B': {"Bb F Gm Dm Eb Bb Cm D", `D5:8 F5:6 D5:2 | C5:6 A4:2 F4:8 | Bb4 D5:6 Bb4:2 | A4:6 F4:2 D4:8 |
				G4:4 Bb4 Eb5:6 F5:2 | D5:4 Bb4 F4:6 Bb4:2 | C5:4 Eb5 G5:6 Eb5:2 | D5:4 A4:3 A4:1 D5:4 r`},
			'C': {"Cm Gm Ab Eb Cm Gm Eb D", `Eb4:12 D4:2 C4 | D4:12 r:4 | C4 Eb4 Ab4:6 Bb4:2 | G4:12 r:4 |
				G4:6 F4:2 Eb4:4 G4 | Bb4:6 A4:2 G4:4 Bb4 | Eb5:8 Bb4:4 G4 | F#4:8 A4`},
		},
		parts: []part{
			{flute(), Calm, Calm, 0.5, -0.1, "", 0},
			{horn(), Tense, Tense, 0.8, -0.1, "", 0},
			{trumpet(), Hot, Hot, 0.8, -0.15, "", 0},
			{horn(), Hot, Hot, 0.5, 0.2, "", -octave},
			{longStrings(), Calm, Tense, 0.22, -0.3, "#---------------", middle},
			{harp(), Calm, Calm, 0.36, 0.4, "1---5--8 T---5---", tenor},
			{shortStrings(), Tense, Hot, 0.55, 0.4, "1.115.1. 8.115.3.", tenor},
			{trumpet(), Hot, Hot, 0.26, -0.4, "..#-..#- ..#-.##-", middle},
			{bass(), Calm, Calm, 0.36, 0, "1------- 5-------", deep},
			{bass(), Tense, Hot, 0.5, 0, "1--.5--. 1--.5-8-", deep},
			{snare(), Calm, Calm, 0.16, -0.3, "x..ox... ........", skin},
			{snare(), Tense, Hot, 0.42, -0.2, "x..oX... x.ooX... x..oX... x.ooX.o. x..oX... x.ooX... x..oX.oo xoxoXxXx", skin},
			{kick(), Hot, Hot, 0.9, 0, "X...x... X...x.o.", deep},
			{timpani(), Hot, Hot, 0.6, 0.1, "1....... ........ 1....... ....v.v.", low},
			{cymbal(), Hot, Hot, 0.3, 0.3, "X............... ................ o............... ................", metal},
		},
	}
}

// dustRoad runs in groups of three, three and two, in the Phrygian mode on E.
func dustRoad() score {
	return score{
		title: "Dust Road", tempo: 128, beat: 4, bar: 16, form: "IAABICCBAI",
		sections: map[rune]section{
			'I': {chords: "Em F Em Dm"},
			'A': {"Em F Em Dm Em F Dm Em", `B4:6 C5 B4:4 | A4:6 C5 A4:2 F4 | G4:6 F4:2 E4:8 | r:4 D4:2 E4 F4:4 A4 |
				B4:6 E5 D5:4 | C5:6 A4 C5:4 | A4:3 G4 F4:2 D4:4 F4 | E4:12 r:4`},
			'B': {"Am G F E Am G F E", `E5:6 C5 A4:4 | D5:6 B4 G4:4 | C5:3 B4 A4:2 F4:4 A4 | G#4:8 B4:4 r |
				A4:3 C5 E5:2 A5:6 E5:2 | G5:6 D5 B4:4 | C5:3 D5 C5:2 A4:4 F4 | E4:12 r:4`},
			'C': {"C Dm Em Em C Dm F Em", `G4:8 E4:6 G4:2 | A4:8 F4:6 A4:2 | B4:16 | r:6 B4:2 C5 B4 A4 B4 |
				C5:8 E5:6 C5:2 | D5:8 F5:6 D5:2 | C5:6 A4 F4:4 | E4:12 r:4`},
		},
		parts: []part{
			{reed(), Calm, Tense, 0.55, 0.1, "", 0},
			{trumpet(), Hot, Hot, 0.75, -0.1, "", 0},
			{reed(), Hot, Hot, 0.35, 0.3, "", -octave},
			{longStrings(), Calm, Hot, 0.2, -0.35, "#---------------", middle},
			{harp(), Calm, Tense, 0.38, 0.45, "1--5--8- T--8--5-", tenor},
			{shortStrings(), Hot, Hot, 0.55, 0.45, "81181181 T1181151", tenor},
			{bass(), Calm, Calm, 0.36, 0, "1-----1----- 5---", deep + 3},
			{bass(), Tense, Hot, 0.5, 0, "1-.1-.1- 1-.8-.5-", deep + 3},
			{tom(), Calm, Calm, 0.35, -0.2, "x.....o..... o...", tenor},
			{tom(), Tense, Hot, 0.55, -0.3, "X..x..x. ...o..o. X..x..x. ..oox.xo", tenor},
			{hat(), Tense, Hot, 0.3, 0.35, "x.oox.o.", metal},
			{kick(), Hot, Hot, 0.9, 0, "X..x..X. X..x....", deep},
			{snare(), Hot, Hot, 0.5, -0.1, "....X... ....X..o ....X... ....X.xx", skin},
			{cymbal(), Hot, Hot, 0.3, 0.3, "X............... ................ ................ ................", metal},
		},
	}
}

// riverCrossing is a gallop in twelve-eight time, in the Dorian mode on A.
func riverCrossing() score {
	return score{
		title: "River Crossing", tempo: 108, beat: 3, bar: 12, form: "IABAICBAI",
		sections: map[rune]section{
			'I': {chords: "Am G D Am"},
			'A': {"Am G D Am C G Em Am", `A4:3 E4:2 A4:1 C5:3 B4:2 A4:1 | B4:3 G4 D4:6 | F#4:2 G4:1 A4:3 D5 A4:2 F#4:1 | E4:9 r:3 |
				E4:2 G4:1 C5:3 E5 D5:2 C5:1 | D5:3 B4 G4 A4:2 B4:1 | G4:3 E4:2 G4:1 B4:3 G4 | A4:9 r:3`},
			'B': {"C D G Em C D Em Em", `E5:6 G5:3 E5 | F#5:5 E5:1 D5:3 A4 | B4 D5 G5:5 F#5:1 | E5:9 B4:3 |
				C5:2 D5:1 E5:3 G5 E5 | D5:2 E5:1 F#5:3 A5 F#5 | G5:2 F#5:1 E5:3 B4 D5 | E5:9 r:3`},
			'C': {"F C G Am F C Dm E", `A4:9 F4:3 | G4:9 E4:3 | D4 G4 B4 D5 | C5:5 B4:1 A4:6 |
				C5:9 A4:3 | G4:6 C5:3 E5 | F5:5 E5:1 D5:3 A4 | B4:6 G#4`},
		},
		parts: []part{
			{flute(), Calm, Tense, 0.55, 0.1, "", 0},
			{horn(), Tense, Hot, 0.55, -0.2, "", -octave},
			{trumpet(), Hot, Hot, 0.75, 0.1, "", 0},
			{longStrings(), Calm, Hot, 0.2, -0.35, "#-----------", middle},
			{harp(), Calm, Calm, 0.28, 0.45, "158T85 158W85", tenor},
			{shortStrings(), Tense, Hot, 0.55, 0.4, "1-15-1 8-15-3", tenor},
			{bass(), Calm, Calm, 0.36, 0, "1----- 5-----", deep},
			{bass(), Tense, Hot, 0.5, 0, "1-11-1 1-15-8", deep},
			{tom(), Tense, Hot, 0.5, -0.3, "X.ox.o X.oxoo", low + 3},
			{hat(), Tense, Hot, 0.26, 0.3, "x.o", metal},
			{kick(), Hot, Hot, 0.85, 0, "X....o X.....", deep},
			{snare(), Hot, Hot, 0.48, -0.1, "...X.. ...X.o ...X.. ...X.o ...X.. ...X.o ...X.o xoxXxX", skin},
			{cymbal(), Hot, Hot, 0.3, 0.3, "X........... ............ ............ ............", metal},
		},
	}
}

// nightWatch limps in seven-eight time, in C minor.
func nightWatch() score {
	return score{
		title: "Night Watch", tempo: 120, beat: 4, bar: 14, form: "IAABICBACAI",
		sections: map[rune]section{
			'I': {chords: "Cm Cm Db Cm"},
			'A': {"Cm Cm Ab G Cm Fm Db Cm", `C5:4 G4 Eb5 D5:2 | C5:8 G4:6 | Ab4:4 C5 Eb5 C5:2 | D5:4 B4 G4:6 |
				C5:4 Eb5 G5 F5:2 | F5:4 C5 Ab4:6 | F4:4 Ab4 Db5:6 | C5:8 r:6`},
			'B': {"Eb Bb Fm Cm Ab Eb G G", `G4:8 Bb4:6 | F4:8 D4:4 F4:2 | Ab4:8 C5:6 | G4:14 |
				C5:4 Eb5 Ab5:6 | G5:4 Eb5 Bb4:6 | B4:4 D5 G5 F5:2 | D5:8 r:6`},
			'C': {"Fm Fm Cm Cm Db Db G G", `F4:2 F4 Ab4 F4 C5:6 | Ab4:4 G4 F4:6 | Eb4:2 Eb4 G4 Eb4 C5:6 | G4:8 r:6 |
				F4:2 F4 Ab4 F4 Db5:6 | F5:4 Eb5 Db5:6 | D5:4 B4 G4 A4:2 | B4:8 r:6`},
		},
		parts: []part{
			{bell(), Calm, Tense, 0.6, 0.15, "", 0},
			{horn(), Tense, Hot, 0.6, -0.2, "", -octave},
			{trumpet(), Hot, Hot, 0.72, 0.1, "", 0},
			{longStrings(), Calm, Hot, 0.23, -0.35, "#-------------", middle},
			{harp(), Calm, Calm, 0.32, 0.45, "1-5- 8-5- T-8-5-", tenor},
			{shortStrings(), Tense, Hot, 0.52, 0.45, "1151 8151 T18151", tenor},
			{bass(), Calm, Calm, 0.36, 0, "1------- 1-----", deep + 2},
			{bass(), Tense, Hot, 0.5, 0, "1--. 1--. 1-8-5-", deep + 2},
			{hat(), Calm, Hot, 0.22, 0.35, "x.o. x.o. x.o.o.", metal},
			{timpani(), Tense, Hot, 0.6, -0.1, "1... .... v...v.", low},
			{kick(), Hot, Hot, 0.9, 0, "X... ..o. X.x...", deep},
			{snare(), Hot, Hot, 0.5, -0.15, ".... X... ....X. .... X... ..xoXx", skin},
			{cymbal(), Hot, Hot, 0.3, 0.3, "X............. .............. .............. ..............", metal},
		},
	}
}
