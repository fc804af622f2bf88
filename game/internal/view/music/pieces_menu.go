package music

// The lowest pitches of figures.
const (
	deep   pitch = 33 // A1
	low    pitch = 40 // E2
	tenor  pitch = 48 // C3
	middle pitch = 55 // G3
	skin   pitch = 54 // of a snare drum
	metal  pitch = 72 // cymbals have no pitch, but their filter follows this one
)

// columnAtDawn is the menu's theme: a slow march in D minor.
func columnAtDawn() score {
	return score{
		title: "Column at Dawn", tempo: 80, beat: 4, bar: 16, form: "IABCI",
		sections: map[rune]section{
			'I': {chords: "Dm Bb Gm A"},
			'A': {"Dm Bb F C Gm Dm Bb A", `D4:6 E4:2 F4:4 A4 | Bb4:6 A4:2 F4:8 | A4:6 G4:2 F4:4 C4 | E4:12 r:4 |
				G4:6 A4:2 Bb4:4 D5 | A4:6 G4:2 F4:4 D4 | F4 G4:2 F4 D4:4 F4 | E4:12 r:4`},
			'B': {"F C Dm Am Bb F Gm A", `C5:8 A4:4 C5 | G4:6 A4:2 G4:4 E4 | F4 A4 D5:6 E5:2 | C5:12 A4:4 |
				D5:6 C5:2 Bb4:4 D5 | C5:6 Bb4:2 A4:4 F4 | G4 Bb4 D5 Bb4 | A4:8 C#5:4 E5`},
			'C': {"Dm Bb F C Gm Dm A Dm", `D5:6 E5:2 F5:4 E5 | D5:6 C5:2 Bb4:8 | A4:6 Bb4:2 C5:4 F5 | E5:12 C5:4 |
				D5:6 C5:2 Bb4:4 G4 | A4:6 G4:2 F4:4 D4 | E4 A4 C#5 E5 | D5:12 r:4`},
		},
		parts: []part{
			{horn(), Calm, Hot, 0.85, -0.1, "", 0},
			{flute(), Calm, Hot, 0.16, 0.3, "", octave},
			{longStrings(), Calm, Hot, 0.27, -0.3, "#---------------", middle},
			{harp(), Calm, Hot, 0.4, 0.45, "1-5-8-T- W-T-8-5-", tenor},
			{bass(), Calm, Hot, 0.42, 0, "1----------- 5---", deep},
			{timpani(), Calm, Hot, 0.7, 0.1, "1............... 1...........v.v.", low},
			{snare(), Calm, Hot, 0.2, -0.35, "....x..o x....... ....x..o x.ooo.o.", skin},
		},
	}
}

// fanfare is the sting for a win. Its last bar is silent, to part it from the theme.
func fanfare() score {
	return score{
		title: "Fanfare", tempo: 108, beat: 3, bar: 12, form: "A",
		sections: map[rune]section{
			'A': {"D Bb,C D D", "A4:1 A4 A4 D5:3 A4:2 D5:1 F#5:3 | F5:3 D5:2 F5:1 G5:3 E5:2 G5:1 | A5:12 | r:12"},
		},
		parts: []part{
			{trumpet(), Calm, Hot, 0.8, -0.1, "", 0},
			{horn(), Calm, Hot, 0.5, 0.2, "", -octave},
			{trumpet(), Calm, Hot, 0.3, 0.35, "#--#--#-##-- #-----#----- #----------- ............", middle},
			{bass(), Calm, Hot, 0.5, 0, "1-----5----- 1-----1----- 1----------- ............", deep},
			{timpani(), Calm, Hot, 0.8, 0, "1..v..1..vvv 1..1..1..111 1........... ............", low},
			{snare(), Calm, Hot, 0.35, -0.3, "xooX..xooX.. xooxooxxxXXX X........... ............", skin},
			{cymbal(), Calm, Hot, 0.4, 0.3, "o........... ............ X........... ............", metal},
		},
	}
}

// lament is the sting for a loss.
func lament() score {
	return score{
		title: "Lament", tempo: 88, beat: 4, bar: 16, form: "A",
		sections: map[rune]section{'A': {"Dm,Gm Eb,A Dm Dm", "A4:4 F4 Bb4:6 A4:2 | G4:4 Eb4 E4 C#4 | D4:16 | r:16"}},
		parts: []part{
			{horn(), Calm, Hot, 0.9, -0.1, "", 0},
			{longStrings(), Calm, Hot, 0.32, 0.3, "#-------#------- #-------#------- #--------------- ................", tenor},
			{bass(), Calm, Hot, 0.45, 0, "1-------1------- 1-------1------- 1--------------- ................", deep},
			{timpani(), Calm, Hot, 0.8, 0, "1............... ........1....... 1.....1.1....... ................", low},
		},
	}
}
