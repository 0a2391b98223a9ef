package advance

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"

	"github.com/waymark/waymark/internal/screen"
)

// cropQuality is that of stored screenshots.
const cropQuality = 80

// LoadImages fills in the recalled images of a report, which may be nil.
func (a *Advancer) LoadImages(ctx context.Context, space, episodeID string, r *Report) error {
	if r == nil {
		return nil
	}
	for i := range r.Images {
		img := &r.Images[i]
		s, id, err := a.past(ctx, space, episodeID, img.Step)
		if err != nil {
			return err
		}
		if img.Data, err = a.store.Screenshot(ctx, space, id); err != nil {
			return err
		}
		if img.Data, err = crop(img.Data, img.Crop, s); err != nil {
			return fmt.Errorf("crop the screenshot of step %d: %w", img.Step, err)
		}
	}
	return nil
}

// crop cuts the band of a screenshot that holds a box, with an eighth of the
// screen around it for context. The picture stays whole when the tree does not
// span it, as that of a dialog does not, since its scale is then unknown.
func crop(shot []byte, box [4]int, s *screen.Screen) ([]byte, error) {
	if box == [4]int{} || s.Width <= 0 {
		return shot, nil
	}
	picture, err := jpeg.Decode(bytes.NewReader(shot))
	if err != nil {
		return nil, err
	}
	whole := picture.Bounds()
	scaled := func(y int) int { return y * whole.Dx() / s.Width }
	margin := whole.Dy() / 8
	band := image.Rect(0, scaled(box[1])-margin, whole.Dx(), scaled(box[3])+margin).Intersect(whole)
	cutter, ok := picture.(interface {
		SubImage(r image.Rectangle) image.Image
	})
	if gap := whole.Dy() - scaled(s.Height); !ok || band.Empty() || max(gap, -gap) > margin {
		return shot, nil
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, cutter.SubImage(band), &jpeg.Options{Quality: cropQuality})
	return out.Bytes(), err
}
