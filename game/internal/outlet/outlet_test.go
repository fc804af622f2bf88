package outlet_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/outlet"
)

func TestAnUnreadStreamHoldsNobodyUpAndEveryLineIsCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lines = 600
		reader, writer := io.Pipe()
		o, start := outlet.New(writer), time.Now()
		for range lines {
			fmt.Fprintln(o, strings.Repeat(" ", 10_000), "chat")
		}
		assert.Zero(t, time.Since(start))
		o.Close()
		assert.Equal(t, time.Second, time.Since(start))

		time.AfterFunc(time.Second, func() { writer.Close() })
		text, err := io.ReadAll(reader)
		require.NoError(t, err)
		kept := strings.Count(string(text), "chat")
		assert.Greater(t, kept, 400)
		assert.Contains(t, string(text[len(text)-100:]), fmt.Sprintf("count=%d\n", lines-kept))
	})
}

func TestTextStaysText(t *testing.T) {
	var screen strings.Builder
	o := outlet.New(&screen)
	fmt.Fprint(o, "Red\x1b[31m\u009b2J\r\tCafé\n")
	o.Close()
	assert.Equal(t, "Red[31m2J\tCafé\n", screen.String())
}
