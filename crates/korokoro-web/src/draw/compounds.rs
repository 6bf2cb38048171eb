//! Draws a compound as one object, with no line where its parts overlap or meet.

use super::Frame;
use super::color::{Palette, Rgba};
use super::motion::Pose;
use super::sprite::{Finish, Paint, Sprite};

impl Frame<'_> {
    /// A sprite for each part, in sight or not, in its own paint. Any other shape is its only part.
    #[inline(never)]
    pub fn parts<'a>(&self, whole: &Sprite<'a>, palette: &mut Palette) -> Vec<Sprite<'a>> {
        let Sprite { body, pose, paint, .. } = *whole;
        let mut parts = Vec::new();
        for part in whole.shape.parts() {
            let pose =
                Pose { position: pose.to_world(part.position()), angle: pose.angle + part.angle() };
            let is_sensor = part.sensor().unwrap_or(body.is_sensor());
            let own = part.color().and_then(|css| palette.look_up(self.page, css));
            let color = match own {
                Some(own) if whole.pale => own.halfway_to(self.theme.background),
                Some(own) => own,
                None if body.is_fixed() && body.color().is_none() => {
                    self.theme.part(body, is_sensor)
                }
                None => paint.color,
            };
            let finish = if is_sensor { Finish::Sensor } else { Finish::Flat };
            let sprite = Sprite::bare(body, part.shape(), pose, &self.viewport);
            parts.push(Sprite { paint: Paint { color, finish }, ..sprite });
        }
        if parts.is_empty() {
            parts.push(*whole);
        }
        parts
    }

    /// The part that bears a body's label and its sign: the largest, and a solid one if it has any.
    pub fn main_part<'a>(&self, whole: &Sprite<'a>, palette: &mut Palette) -> Sprite<'a> {
        let rank = |part: &Sprite| (part.is_solid(), part.shape.area());
        let parts = self.parts(whole, palette);
        *parts
            .iter()
            .fold(&parts[0], |best, part| if rank(part) > rank(best) { part } else { best })
    }

    /// Sensors and rims go beneath, so that the solid parts cover what falls inside them.
    pub fn compound(&self, whole: &Sprite, parts: &[Sprite]) {
        let (brush, is_rimmed) = (self.brush, whole.paint.finish == Finish::Rimmed);
        for is_beneath in [true, false] {
            for run in parts.chunk_by(|part, next| part.paint == next.paint) {
                let Paint { color, finish } = run[0].paint;
                if finish == Finish::Sensor {
                    if is_beneath && whole.body.fluid().is_none() {
                        self.tint(run, color.faded(0.15));
                        brush.stroke_dashed(color, 1.5);
                    }
                } else if !is_beneath {
                    self.outlines(run);
                    brush.fill(color);
                } else if is_rimmed {
                    // A colour that can be seen through would not hide the inner lines.
                    if color.opacity() == 1.0 {
                        self.outlines(run);
                    } else {
                        self.trace_edges(&self.edges(run));
                    }
                    brush.stroke(color.rim(), 1.5);
                }
            }
        }
        // Circles about one centre look the same at any angle.
        let top = parts.last().filter(|_| whole.marked);
        if let Some(top) = top
            && parts.iter().all(|part| part.round && part.center.distance(top.center) < 0.5)
        {
            self.spin_marks(&[*whole], whole.paint.color);
        }
    }

    /// Starts a path that, when filled, covers each place once.
    #[inline(never)]
    pub fn outlines(&self, sprites: &[Sprite]) {
        self.brush.begin();
        sprites.iter().for_each(|sprite| self.plain_outline(sprite));
    }

    /// Fills some parts, and leaves their joint boundary as the path.
    #[inline(never)]
    pub fn tint(&self, parts: &[Sprite], color: Rgba) {
        self.outlines(parts);
        self.brush.fill(color);
        self.trace_edges(&self.edges(parts));
    }
}
