//! Draws a crowd of circles and rectangles, rounded or not, in one instanced WebGL2 call.
//!
//! Browsers allow a page only a few contexts, so all views share one, made when a crowd first
//! needs it. Its picture is copied onto the view's own canvas, between what lies under and over.

use super::brush::Brush;
use super::sprite::{Finish, Sprite};
use crate::now;
use glam::Vec2;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{OffscreenCanvas, WebGl2RenderingContext as Gl};

/// Drawings to leave to Canvas 2D, after a context was refused or lost, before asking again.
const RETRY_AFTER: u32 = 3600;

/// With no GPU the browser emulates WebGL, and the copy waits for that: far longer than Canvas 2D
/// would take. A drawing may use these milliseconds, and so many more for each sprite.
const ALLOWANCE: (f64, f64) = (8.0, 0.002);
/// Milliseconds over the allowance, in a run of drawings, after which WebGL is given up for good.
const MAX_OVERRUN: f64 = 300.0;

/// Each instance is a quad about its shape. `size` is half the shape's extent and `view` half the
/// canvas's, in CSS pixels.
const VERTEX: &str = "#version 300 es
layout(location=0) in vec4 pose;
layout(location=1) in vec4 size;
layout(location=2) in vec4 fill;
layout(location=3) in vec4 mark;
uniform vec2 view;
out vec2 p;
flat out vec4 s, f, m;
void main() {
  s = size; f = fill; m = mark;
  p = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * (size.xy + .7);
  vec2 pixel = pose.xy + p.x * pose.zw + p.y * vec2(-pose.w, pose.z);
  gl_Position = vec4((pixel / view - 1.) * vec2(1, -1), 0, 1);
}";

/// `d` is the signed distance from the edge; `s.z` is the radius of the corners, and `s.w` says
/// whether it has a rim.
const FRAGMENT: &str = "#version 300 es
precision highp float;
in vec2 p;
flat in vec4 s, f, m;
out vec4 color;
void main() {
  float unit = length(dFdx(p));
  vec2 q = abs(p) - s.xy + s.z;
  float d = s.z > 0. ? length(max(q, 0.)) + min(max(q.x, q.y), 0.) - s.z : max(q.x, q.y);
  float spot = length(p - vec2(.6 * s.x, 0)) - .16 * s.x;
  vec3 cover = clamp(.5 - vec3(d, -1. - d, spot) / unit, 0., 1.);
  vec3 rgb = mix(f.rgb * (1. - .2 * s.w * cover.y), m.rgb, m.a * cover.z);
  color = vec4(rgb, 1) * f.a * cover.x;
}";

/// Eight floats and two colours.
const INSTANCE_WORDS: usize = 10;

#[derive(Default)]
struct Shared {
    gpu: Option<Gpu>,
    wait: u32,
    /// `None` until a drawing has been made, since the first also compiles the shaders.
    overrun: Option<f64>,
}

thread_local! {
    static SHARED: RefCell<Shared> = RefCell::default();
}

/// Draws those of the sprites that are [plain](Sprite::is_plain), and says whether it could.
pub fn draw(brush: &Brush, sprites: &[Sprite], size: Vec2) -> bool {
    SHARED.with_borrow_mut(|Shared { gpu, wait, overrun }| {
        if gpu.is_none() {
            if *wait > 0 {
                *wait -= 1;
                return false;
            }
            *wait = RETRY_AFTER;
            *gpu = Gpu::new();
        }
        let began = now();
        let drawn = gpu.as_mut().and_then(|gpu| gpu.draw(brush, sprites, size)).is_some();
        let excess = now() - began - ALLOWANCE.0 - ALLOWANCE.1 * sprites.len() as f64;
        *overrun = Some(overrun.map_or(0.0, |before| (before + excess).max(0.0)));
        if *overrun > Some(MAX_OVERRUN) {
            (*gpu, *wait) = (None, u32::MAX);
        } else if !drawn {
            *gpu = None;
        }
        drawn
    })
}

struct Gpu {
    canvas: OffscreenCanvas,
    gl: Gl,
    view: web_sys::WebGlUniformLocation,
    instances: Vec<[u32; INSTANCE_WORDS]>,
}

impl Gpu {
    fn new() -> Option<Self> {
        let canvas = OffscreenCanvas::new(1, 1).ok()?;
        // The shader smooths its own edges.
        let options = js_sys::JSON::parse(r#"{"antialias":false,"depth":false}"#).ok()?;
        let gl: Gl =
            canvas.get_context_with_context_options("webgl2", &options).ok()??.unchecked_into();
        let program = gl.create_program()?;
        for (kind, source) in [(Gl::VERTEX_SHADER, VERTEX), (Gl::FRAGMENT_SHADER, FRAGMENT)] {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        // There is none unless the program linked.
        let view = gl.get_uniform_location(&program, "view")?;
        gl.use_program(Some(&program));
        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        let stride = 4 * INSTANCE_WORDS as i32;
        for (index, offset) in (0..).zip([0, 16, 32, 36]) {
            let kind = if index < 2 { Gl::FLOAT } else { Gl::UNSIGNED_BYTE };
            gl.vertex_attrib_pointer_with_i32(index, 4, kind, true, stride, offset);
            gl.vertex_attrib_divisor(index, 1);
            gl.enable_vertex_attrib_array(index);
        }
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self { canvas, gl, view, instances: Vec::new() })
    }

    fn draw(&mut self, brush: &Brush, sprites: &[Sprite], size: Vec2) -> Option<()> {
        let Self { canvas, gl, view, instances } = self;
        let target = brush.0.canvas()?;
        let (width, height) = (target.width(), target.height());
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        instances.clear();
        instances.extend(sprites.iter().filter(|sprite| sprite.is_plain()).map(instance));
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.clear(Gl::COLOR_BUFFER_BIT);
        gl.uniform2f(Some(view), size.x / 2.0, size.y / 2.0);
        let bytes = bytemuck::cast_slice(instances.as_flattened());
        gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytes, Gl::STREAM_DRAW);
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, instances.len() as i32);
        if gl.is_context_lost() {
            return None;
        }
        let (width, height) = (size.x.into(), size.y.into());
        brush.0.draw_image_with_offscreen_canvas_and_dw_and_dh(canvas, 0.0, 0.0, width, height).ok()
    }
}

fn instance(sprite: &Sprite) -> [u32; INSTANCE_WORDS] {
    let Sprite { center, axis, half, paint, .. } = *sprite;
    let flag = |is_set: bool| f32::from(u8::from(is_set)).to_bits();
    let mark = if sprite.marked { paint.color.mark().0 } else { 0 };
    [
        center.x.to_bits(),
        center.y.to_bits(),
        axis.x.to_bits(),
        axis.y.to_bits(),
        half.x.to_bits(),
        half.y.to_bits(),
        if sprite.round { half.x } else { sprite.corner }.to_bits(),
        flag(paint.finish == Finish::Rimmed),
        paint.color.0.to_be(),
        mark.to_be(),
    ]
}
