use korokoro::{Error, World, presets};

fn main() -> Result<(), Error> {
    let mut world = World::new(&presets::scene("welcome").expect("a built-in scene"))?;
    (0..120).for_each(|_| world.step());
    println!("{:016x}", world.hash());
    Ok(())
}
