//! One kernel passes structs to another through a pipe. It needs a device with OpenCL 2.0 pipes.

use kernels::{Alarm, Collect, Detect};

mod kernels {
    clu::include_kernels!("readings.cl", standard("CL2.0"), derive(PartialEq));
}

const SENSORS: usize = 256;
const LIMIT: f32 = 0.9;

fn main() -> clu::Result<()> {
    let queue = clu::Queue::new()?;
    let alarms = queue.pipe::<Alarm>(SENSORS)?;
    let values: Vec<f32> = (0..SENSORS).map(|sensor| (sensor as f32).sin()).collect();
    let readings = queue.upload(&values)?;
    let (mut found, mut count) = (queue.zeros(SENSORS)?, queue.zeros(1)?);

    // SAFETY: there is a reading, and room for an alarm, for each work-item.
    unsafe {
        Detect {
            readings: &readings,
            limit: LIMIT,
            alarms: &alarms,
        }
        .launch(&queue, SENSORS)?;
        Collect {
            alarms: &alarms,
            found: &mut found,
            count: &mut count,
        }
        .launch(&queue, SENSORS)?;
    }
    let mut received = vec![Alarm::default(); queue.download(&count)?[0] as usize];
    queue.read(&found, 0, &mut received)?;
    received.sort_by_key(|alarm| alarm.sensor);

    let all = (0..)
        .zip(values)
        .map(|(sensor, value)| Alarm { sensor, value });
    assert_eq!(
        received,
        Vec::from_iter(all.filter(|alarm| alarm.value > LIMIT))
    );
    println!(
        "{} alarms came through the pipe, as on the host",
        received.len()
    );
    Ok(())
}
