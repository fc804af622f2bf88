package wire

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
	"github.com/panzer8/panzer8/game/unit"
)

// relay1128 passes a capture through both ends of a connection: one reads each frame, and the other writes it again.
func relay1128(t *testing.T, name string) (messages []Message) {
	t.Helper()
	var server, client Stream
	for _, frame := range wiretest.Read(t, name) {
		reader, writer := &server, &client
		if frame.FromServer {
			reader, writer = writer, reader
		}
		message, err := reader.ReadFrame(bytes.NewReader(frame.Framed()))
		require.NoError(t, err)
		switch m := message.(type) { // NetPanzer leaves junk after these texts
		case *JoinRequest:
			clear(frame.Bytes[6+len(m.Password) : 38])
		case *GameSetup:
			clear(frame.Bytes[55+len(m.UnitStyles) : 231])
		}
		require.Equal(t, frame.Framed(), writer.AppendFrame(nil, message), "%T", message)
		messages = append(messages, message)
	}
	return messages
}

func TestTrafficOf1128ReencodesToTheSameBytes(t *testing.T) {
	for name, want := range map[string]struct {
		frames int
		counts map[string]int
	}{
		wiretest.JoinAndMapChange1128: {187 + 196, map[string]int{"KeyChange": 5, "KeyAck": 5, "Profile": 20, "Occupation": 1, "ObjectiveSync": 2}},
		wiretest.Battle1128:           {65 + 1402, map[string]int{"Disown": 1, "StyleUpdate": 1, "UnitCreate": 76 + 22, "Order": 43}},
		wiretest.LateJoin1128:         {40 + 295, map[string]int{"UnitCreate": 40 + 56, "PingResult": 3, "Score": 28}},
		wiretest.PowerUps1128: {452 + 1870, map[string]int{
			"SetSpeed": 12, "SetReload": 5, "SetDamage": 6, "ArmyDamage": 2, "ArmyRepair": 3, "SuperUnit": 4, "ArmySpeed": 3, "ArmyReload": 4,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			frames, counts := relay1128(t, name), map[string]int{}
			require.Len(t, frames, want.frames)
			for _, frame := range frames {
				for _, m := range Unbatch(frame) {
					counts[reflect.TypeOf(m).Elem().Name()]++
				}
			}
			assert.Subset(t, counts, want.counts)
		})
	}
}

func TestFullKeepsAllThat1128Says(t *testing.T) {
	for _, name := range []string{wiretest.JoinAndMapChange1128, wiretest.Battle1128, wiretest.PowerUps1128} {
		for _, frame := range relay1128(t, name) {
			for _, want := range Unbatch(frame) {
				if profile, ok := want.(*Profile); ok {
					profile.Place = 0
				}
				got, err := Decode(Append(nil, want))
				require.NoError(t, err)
				require.Equal(t, want, got)
			}
		}
	}
}

func firstOf[M Message](t *testing.T, messages []Message) M {
	t.Helper()
	i := slices.IndexFunc(messages, func(m Message) bool { _, is := m.(M); return is })
	require.GreaterOrEqual(t, i, 0)
	return messages[i].(M)
}

func TestFieldsOf1128MeanWhatNetPanzerMeans(t *testing.T) {
	messages := relay1128(t, wiretest.JoinAndMapChange1128)
	assert.Equal(t, &JoinRequest{Version: 1128, Mind: rules.MindBot}, messages[0])
	assert.Equal(t, "units/pics/pak/MantHNSD.pak", firstOf[*Profile](t, messages).Hull)
	setup := firstOf[*GameSetup](t, messages)
	assert.Equal(t, Details{
		MapStyle: "Desert", UnitStyles: "original, danisch, desert, metro, night, nva, platane, surpat, tiger, woodland",
		OccupationPercent: 75, Outposts: true, Zone: rules.PadZone, MultiIP: true, Alliances: true, LowScoreLimit: -45,
	}, setup.Details)
	assert.Equal(t, rules.Terms{
		Type: rules.FragsOrTime, FragLimit: 300, TimeLimit: 30, OutpostsToWin: 3, Zone: rules.PadZone,
		Outposts: true, Alliances: true, QuickEast: true, GivingUp: true,
	}, setup.Terms(4))

	from32Bits, err := Protocol1128.Decode(slices.Delete(Protocol1128.Append(nil, setup), 263, 267))
	require.NoError(t, err)
	assert.Equal(t, setup, from32Bits)
}

func TestEachDialectSaysTheNearestThingThatItCan(t *testing.T) {
	army, radar := PowerUpTypeOf(rules.ArmyEffect), PowerUpTypeOf(rules.Radar)
	for _, c := range []struct {
		dialect    Dialect
		sent, read Message
	}{
		{Protocol1122, &GameSetup{Type: rules.FragsOrTime, Detailed: true}, &GameSetup{Type: rules.FragLimit}},
		{Protocol1122, &Rules{Type: rules.ObjectiveAndFrags, GivingUp: true}, &Rules{Type: rules.Objective}},
		{Protocol1122, &UnitCreate{Type: 3, Figures: &Figures{Hull: 7}}, &UnitCreate{Type: 3}},
		{Protocol1122, &PowerUpCreate{Type: army}, &PowerUpCreate{Type: 2}},
		{Protocol1122, &PowerUpHit{Effect: rules.EffectSuper}, &PowerUpHit{Effect: rules.EffectFirepower}},
		{Protocol1122, &Multi{Items: []Message{&SetSpeed{}, &RoundStart{}}}, &Multi{Items: []Message{&RoundStart{}}}},
		{Protocol1128, &Rules{ObjectiveTime: 10080}, &Rules{ObjectiveTime: 10080}},
		{Protocol1128, &Rules{Type: rules.FragsOrTime, GivingUp: true}, &Rules{Type: rules.FragsOrTime, GivingUp: true}},
		{Protocol1128, &PowerUpCreate{Type: radar}, &PowerUpCreate{Type: PowerUpTypeOf(rules.BonusUnits)}},
		{Protocol1128, &PlayerState{Name: "a" + strings.Repeat("é", 12)}, &PlayerState{Name: "a" + strings.Repeat("é", 9)}},
		{Protocol1128, &Chat{Text: "Grüße ☃"}, &Chat{Text: "Grüße ☃"}},
		{Protocol1128, &Profile{Profile: unit.Profile{Hull: "mod/h.pak"}}, &Profile{Profile: unit.Profile{Hull: "mod/h.pak"}}},
	} {
		read, err := c.dialect.Decode(c.dialect.Append(nil, c.sent))
		require.NoError(t, err)
		assert.Equal(t, c.read, read)
	}
}

// Released programs read replays with their decoder of 1122.
func TestFullOnlyAddsTo1122(t *testing.T) {
	for _, messageType := range messageTypes {
		message := reflect.New(messageType)
		fill(t, message.Elem())
		if m := message.Interface().(Message); Protocol1122.Carries(m) {
			assert.True(t, bytes.HasPrefix(Append(nil, m), Protocol1122.Append(nil, m)), "%T", m)
		}
	}
}

func TestAStreamChangesToFullOnlyFrom1122(t *testing.T) {
	for from, want := range map[Dialect]Dialect{Protocol1122: Full, Protocol1128: Protocol1128} {
		var server Stream
		frames := AppendFrame(AppendFrame(nil, from.JoinRequest("", 0)), from.Other().JoinRequest("", 0))
		for r := bytes.NewReader(AppendFrame(frames, &Fluent{})); r.Len() > 0; {
			_, err := server.ReadFrame(r)
			require.NoError(t, err)
		}
		assert.Equal(t, want, server.Dialect())
	}
}

func TestNetPanzerIsOfferedOnlyStylesThatItShips(t *testing.T) {
	for list, want := range map[StyleList]StyleList{"": "original", `"Tiger" mine,urban`: "tiger, original, urban"} {
		stock := GameSetup{Details: Details{UnitStyles: list, MapStyle: "Autumn"}}.WithStockStyles()
		assert.Equal(t, Details{UnitStyles: want, MapStyle: "SummerDay"}, stock.Details)
	}
	most, _ := ListStyles(slices.Repeat([]string{"x"}, MostStyles))
	assert.Len(t, GameSetup{Details: Details{UnitStyles: most}}.WithStockStyles().UnitStyles.Names(), MostStyles)
}

func TestNamesThatSomeClientShowsAlike(t *testing.T) {
	assert.True(t, SameName("Twenty letters long: A", "twenty letters long: B"))
	assert.True(t, SameName("Иван", "Олег"), "both are question marks in 1122")
	assert.False(t, SameName("Fox", "Föx"))
}

func FuzzStream(f *testing.F) {
	for _, name := range []string{wiretest.JoinAndMapChange, wiretest.JoinAndMapChange1128} {
		var fromClient []byte
		for _, frame := range wiretest.Read(f, name)[:100] {
			if !frame.FromServer {
				fromClient = append(fromClient, frame.Framed()...)
			}
		}
		f.Add(fromClient)
	}
	f.Fuzz(func(t *testing.T, frames []byte) {
		var reader, writer, again Stream
		for r := bytes.NewReader(frames); r.Len() > 0; {
			message, err := reader.ReadFrame(r)
			if err != nil {
				continue
			}
			if frame := writer.AppendFrame(nil, message); len(frame) > 0 && len(frame) <= MaxMessageSize {
				got, err := again.ReadFrame(bytes.NewReader(frame))
				require.NoError(t, err)
				require.IsType(t, message, got)
			}
		}
	})
}
