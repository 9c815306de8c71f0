package godog

import (
	"encoding/json"
	"reflect"
	"runtime"

	"github.com/cucumber/godog/internal/models"
)

var killgateKinds = map[string]string{"Context": "given", "Outcome": "then"}

// killgateList runs the suite without its scenarios, since the steps' initializer may count on the
// suite's hooks.
func killgateList(r *runner) bool {
	features, initialize := r.features, r.testSuiteInitializer
	r.features = nil
	r.testSuiteInitializer = func(context *TestSuiteContext) {
		if initialize != nil {
			initialize(context)
		}
		context.BeforeSuite(func() {
			steps := *context.suite
			steps.strict = false
			if r.scenarioInitializer != nil && len(features) > 0 {
				r.scenarioInitializer(&ScenarioContext{suite: &steps})
			}
			rows := []killgateFields{}
			for _, feature := range features {
				rows = append(rows, killgateRowsOf(feature, &steps)...)
			}
			killgateSend("rows", killgateFields{"rows": rows})
		})
	}
	return r.concurrent(1)
}

func killgateRowsOf(feature *models.Feature, definitions *suite) (rows []killgateFields) {
	file := killgateFileOf(feature)
	if file == "" {
		return nil
	}
	for _, pickle := range feature.Pickles {
		scenario := feature.FindScenario(pickle.AstNodeIds[0])
		line := scenario.Location.Line
		if len(pickle.AstNodeIds) > 1 {
			_, example := feature.FindExample(pickle.AstNodeIds[1])
			line = example.Location.Line
		}
		tags, steps := []string{}, []killgateFields{}
		for _, tag := range pickle.Tags {
			tags = append(tags, tag.Name)
		}
		for _, step := range pickle.Steps {
			steps = append(steps, killgateStepOf(step, feature, definitions))
		}
		rows = append(rows, killgateFields{
			"file": file, "line": scenario.Location.Line, "name": scenario.Name,
			"row": killgateFields{"line": line, "tags": tags, "steps": steps},
		})
	}
	return rows
}

func killgateStepOf(step *Step, feature *models.Feature, definitions *suite) killgateFields {
	written := feature.FindStep(step.AstNodeIds[0])
	argument, _ := json.Marshal(step.Argument)
	kind, known := killgateKinds[string(step.Type)]
	if !known {
		kind = "when"
	}
	fields := killgateFields{
		"keyword": written.Keyword, "kind": kind, "text": step.Text, "line": written.Location.Line,
		"argument": string(argument),
	}
	values := []string{}
	if match := killgateMatch(definitions, step); match != nil {
		for _, value := range match.Args {
			if text, isText := value.(string); isText && text != "" {
				values = append(values, text)
			}
		}
		handler := runtime.FuncForPC(reflect.ValueOf(match.Handler).Pointer())
		file, line := handler.FileLine(handler.Entry())
		fields["handler"] = killgateFields{"name": handler.Name(), "file": file, "line": line}
		fields["definition"] = killgatePlaceOf(match)
	}
	fields["values"] = values
	return fields
}

// killgatePlaceOf gives the call that registered a step, which godog notes since 0.15.1.
func killgatePlaceOf(match *models.StepDefinition) killgateFields {
	fields := reflect.ValueOf(match).Elem()
	if !fields.FieldByName("File").IsValid() {
		return killgateFields{"file": "", "line": 0}
	}
	return killgateFields{
		"file": fields.FieldByName("File").String(),
		"line": fields.FieldByName("Line").Int(),
	}
}

// Since 0.15, matchStep also says whether the step is ambiguous.
func killgateMatch(definitions *suite, step *Step) *models.StepDefinition {
	results := reflect.ValueOf(definitions.matchStep).Call([]reflect.Value{reflect.ValueOf(step)})
	return results[0].Interface().(*models.StepDefinition)
}
