package world

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

func tell(t *testing.T, w *World, messages ...wire.Message) {
	t.Helper()
	for _, sent := range messages {
		received, err := wire.Decode(wire.Append(nil, sent))
		require.NoError(t, err)
		require.NoError(t, w.Apply(received))
	}
}

func joinedMission(t *testing.T, mission *rules.Mission) *World {
	t.Helper()
	w := New(openLevel)
	tell(t, w, new(wire.MissionHeading(mission.Heading)), &wire.GameSetup{MaxPlayers: 2, Map: "Duell"})
	require.True(t, w.Mission.On(), "the heading outlasts the setup")
	w.Step()
	tell(t, w, wire.DescribeMission(mission)...)
	tell(t, w, &wire.YourID{Player: 1}, &wire.Progress{Stage: wire.StageDone})
	return w
}

func sampleMission() *rules.Mission {
	m := &rules.Mission{Heading: rules.Heading{ID: "bridge", Title: "The Bridge", Difficulty: rules.Hard, Par: 900}, Wave: 3}
	m.SetTask(rules.Task{ID: 4, Text: "Hold it", Deadline: 500})
	m.SetTask(rules.Task{ID: 2, Text: "Lose nobody", Bonus: true, State: rules.TaskFailed, Count: 1, Of: 2})
	m.SetMarker(rules.Marker{ID: 1, At: terrain.Pixel{X: 40, Y: 50}, Radius: 64, Label: "Here"})
	m.Say(rules.Line{At: 7, Speaker: strings.Repeat("s", rules.LongestName), Text: strings.Repeat("t", rules.LongestSpeech)})
	limit := rules.BuildLimit{Player: 1}
	limit.Barred.Add(9)
	m.SetLimit(limit)
	return m
}

func TestALateJoinerLearnsAMissionWithoutItsFanfares(t *testing.T) {
	mission := sampleMission()
	w := joinedMission(t, mission)
	assert.Equal(t, *mission, w.Mission)
	assert.Empty(t, w.Events)
	assert.False(t, w.MayBuild(9))
	assert.True(t, w.MayBuild(8))
}

func TestOnlyANewStateOfAnObjectiveIsAnEvent(t *testing.T) {
	w := joinedMission(t, sampleMission())
	before := w.Clone()
	hash := before.Hash()
	tell(t, w, &wire.MissionTask{ID: 4, Text: "Hold it", Count: 1}, &wire.MissionTask{ID: 4, State: rules.TaskDone},
		&wire.MissionTask{ID: 2, State: rules.TaskGone})
	assert.Equal(t, []Event{{Kind: TaskChanged, Task: 4, TaskState: rules.TaskDone}}, w.Events)
	assert.Len(t, w.Mission.Tasks, 1)
	assert.Equal(t, hash, before.Hash(), "a clone goes its own way")
	assert.NotEqual(t, hash, w.Hash())

	tell(t, w, &wire.CycleMap{Map: "Cramped"})
	assert.Zero(t, w.Mission)
}
