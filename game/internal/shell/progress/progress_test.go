package progress

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

const firstVersion = `{"version": 1, "records": [
 {"mission": "ford", "difficulty": "hard", "medal": "silver", "ticks": 9000},
 {"mission": "survival", "map": "Long Valley", "difficulty": "easy", "medal": "bronze", "wave": 6}
]}
`

func withFile(t *testing.T, text string) (book *Book, path string) {
	t.Helper()
	files := userdir.OnDisk(t.TempDir())
	require.NoError(t, os.WriteFile(files.Progress().String(), []byte(text), 0o644))
	return NewBook(files), files.Progress().String()
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestTheFirstVersionOpensHoweverAnEditorSavedIt(t *testing.T) {
	for _, text := range []string{firstVersion, "\uFEFF" + strings.ReplaceAll(firstVersion, "\n", "\r\n"), strings.ToUpper(firstVersion)} {
		book, _ := withFile(t, text)
		require.NoError(t, book.Refresh())
		assert.Equal(t, Record{Medal: Silver, Time: 3 * unit.Minute}, book.Best(Key{Mission: "ford", Difficulty: mission.Hard}))
		assert.Equal(t, Record{Medal: Bronze, Wave: 6}, book.Best(Key{Mission: "survival", Map: "long valley"}))
		assert.Zero(t, book.Best(Key{Mission: "ford", Difficulty: mission.Normal}))
	}
}

func TestTwoProgramsKeepTheBestOfEachFigure(t *testing.T) {
	files, ford, hill := userdir.OnDisk(filepath.Join(t.TempDir(), "new")), Key{Mission: "ford"}, Key{Mission: "hill"}
	one, other, later := NewBook(files), NewBook(files), NewBook(files)
	require.NoError(t, one.Add(ford, Record{Medal: Gold, Time: 900}))
	require.NoError(t, other.Add(hill, Record{Medal: Bronze, Time: 70}))
	require.NoError(t, one.Add(ford, Record{Medal: Silver, Time: 500}))
	require.NoError(t, one.Add(ford, Record{Wave: 2}))
	require.NoError(t, later.Refresh())
	assert.Equal(t, Record{Medal: Gold, Time: 500, Wave: 2}, later.Best(ford))
	assert.Equal(t, Record{Medal: Bronze, Time: 70}, later.Best(hill))
}

func TestAFileThatCannotBeReadIsNeverWritten(t *testing.T) {
	for text, says := range map[string]string{
		"":                                 "damaged",
		firstVersion[:70]:                  "damaged",
		firstVersion + "}":                 "damaged",
		"null":                             "names no version",
		`{"version": 1, "stars": 3}`:       `unknown field "stars"`,
		`{"version": 1, "records": [{}]}`:  "record 1 is impossible",
		`{"version": 2, "records": "new"}`: "newer panzer8: its format is version 2",
		strings.Repeat(" ", 1<<20):         "larger than 256 KiB",
		strings.Replace(firstVersion, "silver", "tin", 1): `"tin" is no medal`,
	} {
		book, path := withFile(t, text)
		require.ErrorContains(t, book.Refresh(), says)
		require.ErrorContains(t, book.Add(Key{Mission: "hill"}, Record{Medal: Gold, Time: 1}), path)
		assert.Equal(t, text, read(t, path))
		assert.Equal(t, Gold, book.Best(Key{Mission: "hill"}).Medal, "it holds for this run")
	}
}

func TestSettingAsideKeepsEveryDamagedFile(t *testing.T) {
	book, path := withFile(t, "first")
	require.ErrorIs(t, book.Add(Key{Mission: "hill"}, Record{Medal: Gold, Time: 1}), ErrDamaged)
	first, err := book.SetAside()
	require.NoError(t, err)
	assert.Contains(t, read(t, path), "hill")
	require.NoError(t, os.WriteFile(path, []byte("second"), 0o644))
	second, err := book.SetAside()
	require.NoError(t, err)
	assert.Equal(t, []string{"first", "second"}, []string{read(t, first.String()), read(t, second.String())})
}

func TestMedals(t *testing.T) {
	const par = 5 * unit.Minute
	ended := func(outcome rules.Outcome, at unit.Tick, bonus rules.TaskState) *rules.Mission {
		return &rules.Mission{Heading: rules.Heading{Par: par}, Result: rules.Result{Outcome: outcome, At: at}, Tasks: []rules.Task{{Bonus: true, State: bonus}}}
	}
	assert.Equal(t, Record{Medal: Gold, Time: par + 49}, Judge(ended(rules.Won, par+49, rules.TaskDone)), "the clock still shows 5:00")
	assert.Equal(t, Silver, Judge(ended(rules.Won, par+unit.Second, rules.TaskDone)).Medal)
	assert.Equal(t, Silver, Judge(ended(rules.Won, par, rules.TaskOpen)).Medal)
	assert.Equal(t, Bronze, Judge(ended(rules.Won, 2*par, rules.TaskFailed)).Medal)
	assert.Zero(t, Judge(ended(rules.Lost, 1, rules.TaskDone)))
	for wave, medal := range map[int]Medal{3: NoMedal, 4: Bronze, 11: Silver, 40: Gold} {
		assert.Equal(t, Record{Medal: medal, Wave: wave}, Judge(&rules.Mission{Wave: wave, Result: rules.Result{Outcome: rules.Lost}}))
	}
}

func TestTheCampaignOpensInOrder(t *testing.T) {
	lesson, survival := &mission.Mission{ID: "lesson", Series: mission.Tutorial}, &mission.Mission{ID: "survival", Series: mission.Survival}
	one, two, three := &mission.Mission{ID: "1", Series: mission.Campaign}, &mission.Mission{ID: "2", Series: mission.Campaign},
		&mission.Mission{ID: "3", Series: mission.Campaign}
	all, book := []*mission.Mission{lesson, one, two, three, survival}, NewBook(userdir.OnDisk(t.TempDir()))
	locks := func() (by []*mission.Mission) {
		for _, m := range all {
			by = append(by, book.LockedBy(all, m))
		}
		return by
	}
	assert.Equal(t, []*mission.Mission{nil, nil, one, two, nil}, locks())
	assert.Same(t, lesson, book.Suggested(all))

	require.NoError(t, book.Add(Key{Mission: "1", Difficulty: mission.Easy}, Record{Medal: Bronze, Time: 1}))
	assert.Equal(t, []*mission.Mission{nil, nil, nil, two, nil}, locks())
	assert.Same(t, two, book.Suggested(all))
	assert.Same(t, one, After(all, lesson))
	assert.Nil(t, After(all, three))
}
