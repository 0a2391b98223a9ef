package memory

// ActionType is one of AndroidWorld's JSONAction names, or None.
type ActionType string

// The kinds of action.
const (
	Click         ActionType = "click"
	DoubleTap     ActionType = "double_tap"
	LongPress     ActionType = "long_press"
	InputText     ActionType = "input_text"
	Scroll        ActionType = "scroll"
	Swipe         ActionType = "swipe"
	KeyboardEnter ActionType = "keyboard_enter"
	NavigateBack  ActionType = "navigate_back"
	NavigateHome  ActionType = "navigate_home"
	OpenApp       ActionType = "open_app"
	Wait          ActionType = "wait"
	Answer        ActionType = "answer"
	Status        ActionType = "status"
	// None says that the caller did nothing after a decision.
	None ActionType = "none"
)

// The directions of a scroll or swipe. Scrolling Down reveals what is below.
const (
	Up    = "up"
	Down  = "down"
	Left  = "left"
	Right = "right"
)

// The values of Action.GoalStatus.
const (
	Complete   = "complete"
	Infeasible = "infeasible"
)

// Point is a pixel of the screen that an action was taken on.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Action is one thing done to a phone. Its JSON form is a stored format.
type Action struct {
	Type ActionType `json:"type"`
	// Point is nil when the action has no place, or types into the focused field.
	Point      *Point `json:"point,omitempty"`
	Text       string `json:"text,omitempty"`
	ClearText  bool   `json:"clear_text,omitempty"`
	PressEnter bool   `json:"press_enter,omitempty"`
	Direction  string `json:"direction,omitempty"`
	AppName    string `json:"app_name,omitempty"`
	GoalStatus string `json:"goal_status,omitempty"`
}

// Touches reports whether the action presses one element.
func (a Action) Touches() bool {
	return a.Type == Click || a.Type == DoubleTap || a.Type == LongPress
}

// Ends reports whether the action answers the goal or declares it over.
func (a Action) Ends() bool { return a.Type == Answer || a.Type == Status }

// Idle reports whether the action leaves the phone alone.
func (a Action) Idle() bool { return a.Type == Wait || a.Type == None || a.Type == "" }

// Reveals gives the side that a scroll or swipe brings into view, else "".
func (a Action) Reveals() string {
	switch a.Type {
	case Scroll:
		return a.Direction
	case Swipe:
		return Opposite(a.Direction)
	default:
		return ""
	}
}

// Opposite gives the other direction on the same axis.
func Opposite(direction string) string {
	switch direction {
	case Up:
		return Down
	case Down:
		return Up
	case Left:
		return Right
	case Right:
		return Left
	default:
		return ""
	}
}
