//! Formulas that read the world: once, or step after step for a value or a graph.

use super::World;
use super::terms::{Moment, Reading, uses_means};
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, SCENE, Value, to_json};
use crate::formula::{Input, Program, Term, Usage, compile, formula_error, without_mark};
use std::sync::Arc;

/// The history of a formula that uses `integral` or the like, which is updated at every step.
/// Readouts with the same text share one.
#[derive(Debug, Clone)]
pub(in crate::world) struct Recording {
    program: Arc<Program>,
    readings: Vec<Reading>,
    /// Whether it is one of the scene's own.
    is_lasting: bool,
}

impl Recording {
    pub fn forget(&mut self) {
        self.readings.fill(Reading::EMPTY);
    }

    fn is_of(&self, program: &Program) -> bool {
        without_mark(&self.program.text) == without_mark(&program.text)
    }
}

/// The readouts that have been added to a world. A snapshot holds only what they remember.
#[derive(Debug, Default)]
pub(in crate::world) struct Readouts {
    /// By id. A removed one leaves a gap for the next.
    added: Vec<Option<Added>>,
    readings: Vec<Reading>,
}

#[derive(Debug)]
struct Added {
    text: Arc<str>,
    usage: Usage,
    /// `None` in a copy of another world, whose parameters do not fit it.
    program: Option<Arc<Program>>,
}

impl World {
    /// The value of a formula now, or NaN if it has none. Its `=` is optional.
    ///
    /// It may use `integral` and the like only if it is, to the letter, one of the scene's values or
    /// series, since the world remembers nothing for any other.
    ///
    /// ```
    /// use korokoro::{BodyDef, World};
    ///
    /// let mut world = World::default();
    /// world.add(&BodyDef::circle(10.0).name("ball").mass(2.0).velocity(3.0, 4.0))?;
    /// assert_eq!(world.measure("ball.kinetic / ball.speed")?, 5.0);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn measure(&self, formula: &str) -> Result<f64> {
        let named = |error: Error| error.within("formula");
        let program = compile(&formula.into(), Usage::Readout, &self.state.parameters.names)
            .map_err(named)?;
        if self.recording_of(&program).is_none() {
            self.check_members(&program, Usage::Readout, None).map_err(named)?;
            if let Some((_, span)) =
                program.terms.iter().find(|at| matches!(at.0, Term::Recall(..)))
            {
                let problem = "nothing is remembered for it; add the formula to the scene's values";
                return Err(named(formula_error(formula, span.start, &[problem])));
            }
        }
        let mut readings = Vec::new();
        self.read_now(&program, &mut readings);
        Ok(self.run(&program.code, &readings, 0) + 0.0)
    }

    fn recording_of(&self, program: &Program) -> Option<&Recording> {
        self.state.recordings.iter().find(|recording| recording.is_of(program))
    }

    fn read_now(&self, program: &Program, readings: &mut Vec<Reading>) {
        readings.clear();
        match self.recording_of(program) {
            Some(recording) => readings.extend_from_slice(&recording.readings),
            None => readings.resize(program.terms.len(), Reading::EMPTY),
        }
        self.read_terms(program, readings, Moment::Now);
    }

    /// Compiles a readout, and starts its recording if it needs one.
    fn record(&mut self, text: &Arc<str>, usage: Usage, is_lasting: bool) -> Result<Arc<Program>> {
        let program = Arc::new(compile(text, usage, &self.state.parameters.names)?);
        if self.recording_of(&program).is_none() {
            self.check_members(&program, usage, None)?;
            self.start_recording(&program, is_lasting);
        }
        Ok(program)
    }

    fn start_recording(&mut self, program: &Arc<Program>, is_lasting: bool) {
        if program.remembers() && self.recording_of(program).is_none() {
            let readings = vec![Reading::EMPTY; program.terms.len()];
            self.state.recordings.push(Recording {
                program: program.clone(),
                readings,
                is_lasting,
            });
        }
    }

    /// Checks the scene's values and graphs, and starts their recordings.
    pub(super) fn record_scene(&mut self) -> Result {
        let settings = self.settings.clone();
        self.record_series(Key::Values, &settings.given, false)?;
        for (index, graph) in settings.given.given(Key::Graphs).records().iter().enumerate() {
            self.record_graph(graph).map_err(|error| Key::Graphs.holds(error.at_index(index)))?;
        }
        Ok(())
    }

    fn record_graph(&mut self, graph: &Fields) -> Result {
        graph.check()?;
        let is_histogram = graph.given(Key::GraphType).text() == Some("histogram");
        if graph.given(Key::GraphY).several().is_empty()
            && !(is_histogram && graph.has(Key::GraphX))
        {
            return Err(Key::GraphY.is_missing_from("graph"));
        }
        for [min, max] in [[Key::XMin, Key::XMax], [Key::YMin, Key::YMax]] {
            if graph
                .given(min)
                .number()
                .zip(graph.given(max).number())
                .is_some_and(|at| at.0 >= at.1)
            {
                return Err(
                    min.is(ErrorKind::Conflict, &["not below ", max.name(), "; use a smaller one"])
                );
            }
        }
        self.record_series(Key::GraphX, graph, is_histogram)?;
        self.record_series(Key::GraphY, graph, is_histogram)
    }

    fn record_series(&mut self, key: Key, fields: &Fields, is_histogram: bool) -> Result {
        let given = fields.given(key);
        for (index, series) in given.several().iter().enumerate() {
            let record = series.record().unwrap_or(Fields::EMPTY).lookup();
            let usage = match is_histogram {
                false => Usage::Readout,
                true if record.flag(Key::Theory) => Usage::Curve,
                true => Usage::EachBody,
            };
            let recorded = match (series, record.given(Key::Of)) {
                (Value::Formula(text), _) => self.record(text, usage, true),
                (_, Value::Formula(text)) => {
                    self.record(text, usage, true).map_err(|at| Key::Of.holds(at))
                }
                _ => Err(Key::Of.is_missing_from("readout")),
            };
            let is_list = matches!(given, Value::List(_));
            recorded
                .map_err(|error| key.holds(if is_list { error.at_index(index) } else { error }))?;
        }
        Ok(())
    }

    /// Updates every recording, just before a step or just after it.
    pub(in crate::world) fn update_recordings(&mut self, step_start: Option<f64>) {
        let mut recordings = std::mem::take(&mut self.state.recordings);
        for Recording { program, readings, .. } in &mut recordings {
            self.read_terms(
                program,
                readings,
                step_start.map_or(Moment::BeforeStep, Moment::AfterStep),
            );
        }
        self.state.recordings = recordings;
    }

    /// Keeps a recording for each present readout, and for no other. With `recompile`, the
    /// parameters are those of another scene.
    pub(in crate::world) fn match_recordings(&mut self, recompile: bool) {
        let mut added = std::mem::take(&mut self.readouts.added);
        for Added { text, usage, program } in added.iter_mut().flatten() {
            if recompile {
                *program = compile(text, *usage, &self.state.parameters.names).ok().map(Arc::new);
            }
            program.iter().for_each(|program| self.start_recording(program, false));
        }
        let programs = || added.iter().flatten().flat_map(|added| &added.program);
        self.state
            .recordings
            .retain(|recording| recording.is_lasting || programs().any(|at| recording.is_of(at)));
        self.readouts.added = added;
    }
}

/// For the elements of the JavaScript API.
#[doc(hidden)]
impl World {
    /// Compiles a formula that is to be read again and again, and returns its id.
    pub fn add_readout(&mut self, formula: &str, usage: Usage) -> Result<usize> {
        let text = Arc::from(formula);
        let program = self.record(&text, usage, false).map_err(|error| error.within("formula"))?;
        let added = &mut self.readouts.added;
        let id = added.iter().position(Option::is_none).unwrap_or(added.len());
        added.resize_with(added.len().max(id + 1), || None);
        added[id] = Some(Added { text, usage, program: Some(program) });
        Ok(id)
    }

    pub fn remove_readout(&mut self, id: usize) {
        self.readouts.added.get_mut(id).map(Option::take);
        self.match_recordings(false);
    }

    fn added_program(&self, id: usize) -> Option<(Arc<Program>, Usage)> {
        let added = self.readouts.added.get(id)?.as_ref()?;
        Some((added.program.clone()?, added.usage))
    }

    /// Visits a readout's value: for each moving body if it is of that kind, and otherwise once. If
    /// there are `arguments`, it is once for each, which stands for `value` in a curve and else for `t`.
    pub fn read_readout(&mut self, id: usize, arguments: &[f64], visit: &mut dyn FnMut(f64)) {
        let Some((program, usage)) = self.added_program(id) else { return };
        let mut readings = std::mem::take(&mut self.readouts.readings);
        self.read_now(&program, &mut readings);
        if usage == Usage::EachBody {
            self.moving_slots().for_each(|body| visit(self.run(&program.code, &readings, body)));
        } else if arguments.is_empty() {
            visit(self.run(&program.code, &readings, 0));
        } else {
            let variable = if usage == Usage::Curve { Input::Value } else { Input::Time };
            for &argument in arguments {
                let read = |input| {
                    if input == variable { argument } else { self.input(input, &readings, 0) }
                };
                visit(program.code.run(&read));
            }
        }
        self.readouts.readings = readings;
    }

    /// Whether a readout uses only parameters and `t`, so that it is known at any time.
    pub fn is_readout_known_ahead(&self, id: usize) -> bool {
        let is_known = |input| matches!(input, Input::Parameter(_) | Input::Time);
        self.added_program(id).is_some_and(|(program, _)| program.code.inputs().all(is_known))
    }

    /// Whether a readout uses a force or an acceleration, which are means over the last step.
    pub fn is_readout_step_mean(&mut self, id: usize) -> bool {
        self.added_program(id).is_some_and(|(program, _)| {
            let mut readings = Vec::new();
            self.read_now(&program, &mut readings);
            uses_means(&program.code, &readings)
        })
    }

    /// A JSON object of the scene's `parameters`, `values` and `graphs`, with numbers in place of the
    /// formulas of numbers, and each parameter as an object.
    pub fn instruments_json(&self) -> String {
        let mut fields = Fields(vec![(Key::Parameters, self.state.parameters.described())]);
        let given = self.settings.given.0.iter();
        fields
            .0
            .extend(given.filter(|field| matches!(field.0, Key::Values | Key::Graphs)).cloned());
        to_json(&fields, SCENE)
    }
}
