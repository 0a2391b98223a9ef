package progress

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	minuses = strings.NewReplacer("−", "-", "–", "-", "负", "-")
	// numberForm has a sign, a currency, a sign, the digits and a unit.
	numberForm = regexp.MustCompile(`^(-?)(?:[^\d(.,-]{1,4}|\pL{1,3}\. ?)?(-?)(\d[\d.,]*\d|\d)([^\d-]{0,12})$`)
	pointForm  = regexp.MustCompile(`^(?:\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$`)
	commaForm  = regexp.MustCompile(`^(?:\d+|\d{1,3}(?:\.\d{3})+),\d{1,2}$`)
	// eitherForm is 1.2 or 1,200, and beside a euro sign it is often the latter.
	eitherForm = regexp.MustCompile(`^\d{1,3}\.\d{3}$`)
	multiplier = regexp.MustCompile(`^ ?(?:[百千万萬亿億]|(?:[kmbw]|mn|bn|thousand|million|billion|lakh|crore)\b)`)
)

// number reads an amount with its currency sign or unit, such as "$1,200.50" or
// "12,50 €". A condition may turn on it, so it refuses what it could misread:
// "2.5k", "1.2万" and an accountant's "(20.00)".
func number(text string) (float64, bool) {
	found := numberForm.FindStringSubmatch(minuses.Replace(Fold(text)))
	if found == nil {
		return 0, false
	}
	sign, digits, unit := found[1]+found[2], found[3], found[4]
	switch {
	case multiplier.MatchString(unit), eitherForm.MatchString(digits) && strings.Contains(text, "€"):
		return 0, false
	case pointForm.MatchString(digits):
		digits = strings.ReplaceAll(digits, ",", "")
	case commaForm.MatchString(digits):
		digits = strings.NewReplacer(".", "", ",", ".").Replace(digits)
	default:
		return 0, false
	}
	n, err := strconv.ParseFloat(sign+digits, 64)
	return n, err == nil
}
