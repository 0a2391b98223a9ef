// Package agent drives a phone toward a goal. At every step it observes the
// screen, asks the Waymark service, and either performs the served action or
// lets a Policy decide. It reaches the service only through api.Client.
package agent

// Outcome says how a run ended.
type Outcome string

// The outcomes.
const (
	Done              Outcome = "done"
	Failed            Outcome = "failed"
	NeedsConfirmation Outcome = "needs_confirmation"
	DeviceError       Outcome = "device_error"
	Interrupted       Outcome = "interrupted"
)

// Step is one decided step. Secrets stand in it as placeholders.
type Step struct {
	Number int `json:"step"`
	// Route is "replay", "reground" or "fallback". On a fallback the policy chose.
	Route      string `json:"route"`
	ReasonCode string `json:"reason_code"`
	Reason     string `json:"reason"`
	Action     Action `json:"-"`
	// Label names the action's target, if it has one.
	Label   string `json:"label,omitempty"`
	Summary string `json:"summary"`
	// Note is the policy's remark on a step it chose.
	Note string `json:"note,omitempty"`
	// Confirmation is the kind of consent the step needs, such as "pay".
	Confirmation string `json:"confirmation,omitempty"`
	// ModelCalls counts the calls that the service made for this decision.
	ModelCalls int `json:"model_calls"`
	// XML is the screen that the step was decided on.
	XML string `json:"-"`
}
