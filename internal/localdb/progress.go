package localdb

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const heartbeatInterval = 4 * time.Second

// heartbeat says every few seconds what is being waited for, until the function it returns is called.
func heartbeat(w io.Writer, what string) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var beating sync.WaitGroup
	beating.Go(func() {
		for start := time.Now(); sleep(ctx, heartbeatInterval) == nil; {
			fmt.Fprintf(w, "%s (%.0f s)\n", what, time.Since(start).Seconds())
		}
	})
	return func() { cancel(); beating.Wait() }
}

// newBar returns a bar over total bytes. In a log file, where it cannot be redrawn, it is drawn seldom.
func newBar(w io.Writer, total int64) *progressbar.ProgressBar {
	redraw := heartbeatInterval
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		redraw = 100 * time.Millisecond
	}
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(w),
		progressbar.OptionShowBytes(true),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(redraw),
		progressbar.OptionOnCompletion(sync.OnceFunc(func() { fmt.Fprintln(w) })),
	)
}
