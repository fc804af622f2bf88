package master

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sampleStatus() *Status {
	return &Status{
		Protocol: 1122, Name: "Café", Version: "0.8.7", Map: "Wall", MapCycle: "Wall, Duell", Password: true,
		NumPlayers: 1, MaxPlayers: 1,
		GameStyle: "Objective", UnitsPerPlayer: 36, Minutes: 3, TimeLimit: 30, FragLimit: 300, ObjectiveLimit: 2,
		Players: []Player{{Name: "Fox", Kills: 1, Deaths: 8, Outposts: 2, Points: -3, Slot: 5, FlagChanges: 1}},
	}
}

func TestStatusReplyHasNetPanzersKeysInOrder(t *testing.T) {
	reply := replyTo([]byte(statusRequest), sampleStatus)
	assert.Equal(t, `gamename\netpanzer\protocol\1122\hostname\Caf`+"\xe9"+`\gameversion\0.8.7\mapname\Wall\mapcycle\Wall, Duell\`+
		`password\y\numplayers\1\maxplayers\1\full\1\gamestyle\Objective\units_per_player\36\time\3\timelimit\30\fraglimit\300\`+
		`objectivelimit\2\player_0\Fox\kills_0\1\deaths_0\8\score_0\2\points_0\-3\flag_0\5\flagu_0\1\final\`, string(reply))

	parsed, err := parseStatus(reply)
	require.NoError(t, err)
	assert.Equal(t, sampleStatus(), parsed)
}

func TestAMapStyleComesWithTheOtherKeyOf09(t *testing.T) {
	status := sampleStatus()
	status.MapStyle = "Desert"
	assert.Contains(t, string(status.encode()), `\mapcycle\Wall, Duell\mapstyle\Desert\authentication\n\password\y\`)
	parsed, err := parseStatus(status.encode())
	require.NoError(t, err)
	assert.Equal(t, status, parsed)
}

func TestNamesStayText(t *testing.T) {
	status := sampleStatus()
	status.Name, status.Players[0].Name = "", "x\\password\\n\x1b€"
	parsed, err := parseStatus(status.encode())
	require.NoError(t, err)
	assert.Empty(t, parsed.Name)
	assert.Equal(t, "x/password/n??", parsed.Players[0].Name)
	assert.True(t, parsed.Password)
}

func TestOtherRequests(t *testing.T) {
	status := sampleStatus()
	status.Players[0].Flag = []byte{1, 0xAB}
	for request, want := range map[string]string{
		`\echo\1234`: "1234", `\getflag\5\`: `\flag\5\01ab\`, `\getflag\0\`: "", `\getflag`: "", `status`: "", `\`: "", "": "",
	} {
		assert.Equal(t, want, string(replyTo([]byte(request), func() *Status { return status })), request)
	}
}

func FuzzDatagram(f *testing.F) {
	f.Add(sampleStatus().encode())
	f.Add([]byte(`\echo\\status\final\`))
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if status, err := parseStatus(datagram); err == nil {
			assert.False(t, strings.ContainsFunc(status.Name+status.Map, unicode.IsControl))
		}
		if reply := replyTo(datagram, sampleStatus); strings.HasPrefix(string(datagram), `\echo\`) {
			assert.Empty(t, replyTo(reply, sampleStatus), "two servers could keep each other busy")
		}
	})
}
