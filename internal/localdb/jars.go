package localdb

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

//go:generate ./pin.sh

//go:embed jars.txt
var jarList string

type jar struct {
	sum  string // SHA-256, in hex
	size int64
	path string // within a Maven repository
}

func (j jar) in(dir string) string { return filepath.Join(dir, path.Base(j.path)) }

var pinnedJars = sync.OnceValue(func() (jars []jar) {
	for line := range strings.Lines(jarList) {
		var j jar
		if _, err := fmt.Sscan(line, &j.sum, &j.size, &j.path); err != nil {
			panic(fmt.Sprintf("jars.txt: %q: %v", line, err))
		}
		jars = append(jars, j)
	}
	return jars
})

// jarDir is named after the list too, as Java loads every jar in it and two lists must not mix.
func jarDir(cacheDir string) string {
	sum := sha256.Sum256([]byte(jarList))
	return filepath.Join(cacheDir, fmt.Sprintf("neo4j-%s-%x", Version, sum[:4]))
}

// missingJars returns the jars that dir lacks or holds damaged.
func missingJars(dir string, jars []jar) []jar {
	return slices.DeleteFunc(slices.Clone(jars), func(j jar) bool {
		f, err := os.Open(j.in(dir))
		if err != nil {
			return false
		}
		defer f.Close()
		return j.copyChecked(io.Discard, f) == nil
	})
}

var errChecksum = errors.New("it does not match its pinned checksum")

func (j jar) copyChecked(w io.Writer, r io.Reader) error {
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(w, hash), io.LimitReader(r, j.size+1)); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != j.sum {
		return errChecksum
	}
	return nil
}

const (
	parallelDownloads = 8
	downloadAttempts  = 3
	retryPause        = 250 * time.Millisecond
	stallTimeout      = 30 * time.Second // without a byte
)

// fetchJars downloads the jars that dir lacks. A jar gets its name only once it is whole and
// checked, so an interrupted download goes on where it stopped; concurrent ones take turns.
func fetchJars(ctx context.Context, repository, dir string, jars []jar, progress io.Writer) error {
	missing := missingJars(dir, jars)
	if len(missing) == 0 {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("create a folder for Neo4j's jars (set cache_dir to a folder you can write to): %w", err)
	}
	unlock, err := lockFile(ctx, filepath.Join(dir, "download.lock"), progress, "Waiting for another waymark command to download Neo4j")
	if err != nil {
		return err
	}
	defer unlock()
	if missing = missingJars(dir, missing); len(missing) == 0 {
		return nil
	}

	var total int64
	for _, j := range missing {
		total += j.size
	}
	fmt.Fprintf(progress, "Downloading Neo4j Community %s (GPLv3; %d files, %d MB) to %s\n", Version, len(missing), total/1e6, dir)
	bar := newBar(progress, total)
	defer bar.Exit() //nolint:errcheck // only ends the bar's line

	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(parallelDownloads)
	for _, j := range missing {
		group.Go(func() (err error) {
			for attempt := range downloadAttempts {
				if err := sleep(groupCtx, time.Duration(attempt)*retryPause); err != nil {
					return err
				}
				if err = j.download(groupCtx, repository, dir, func(n int) { _ = bar.Add(n) }); err == nil {
					return nil
				}
			}
			return fmt.Errorf("download %s: %w. Run the command again to go on from here, "+
				"or set neo4j.repository to a Maven repository that you can reach", path.Base(j.path), err)
		})
	}
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return fmt.Errorf("download Neo4j: %w", ctx.Err())
}

// download reports bytes to advance as they come, and takes them back if it fails.
func (j jar) download(ctx context.Context, repository, dir string, advance func(int)) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(stallTimeout, func() { cancel(fmt.Errorf("nothing arrived for %s", stallTimeout)) })
	defer stall.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(repository, "/")+"/"+j.path, nil)
	if err != nil {
		return errors.New("neo4j.repository is not a URL") // the cause would quote any password in it
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL.Host, response.Status)
	}
	received := 0
	count := counter(func(n int) {
		stall.Reset(stallTimeout)
		received += n
		advance(n)
	})
	err = replaceFile(j.in(dir), func(w io.Writer) error { return j.copyChecked(w, io.TeeReader(response.Body, count)) })
	if err != nil {
		advance(-received)
	}
	return err
}

// counter is a writer that is told only how much was written.
type counter func(n int)

func (c counter) Write(p []byte) (int, error) {
	c(len(p))
	return len(p), nil
}
