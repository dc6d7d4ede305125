//! Writing tuning files, and `clu tune`.

use clu::tune::{Report, Tuner};
use clu::{Kernel, Queue, Result};
use clu_testing::{Run, Scratch};
use serde_json::{Value, json};

use crate::{fixed_clock, queue, ways};

const FORMAT_1: &str = include_str!("format1.tuning");

/// The way that `tally` takes on this queue.
fn way_on(queue: &Queue) -> i32 {
    let (out, way) = (&mut queue.zeros(8).unwrap(), &mut queue.zeros(1).unwrap());
    let tally = ways::Tally {
        n: 8,
        amount: 1,
        out,
        way,
    };
    tally.run(queue).unwrap();
    queue.download(way).unwrap()[0]
}

fn untuned(n: u32) -> Result<Report> {
    let queue = queue();
    let out = &mut queue.zeros(n as usize)?;
    ways::Total { n, amount: 1, out }.tune(&queue, &Tuner::new().keep("WAY"))
}

#[test]
fn a_file_of_format_1_applies_whole_or_not_at_all_on_any_driver() -> Result<()> {
    let (queue, scratch) = (queue(), Scratch::new());
    untuned(8)?.save(scratch.join("own"))?;
    let own = scratch.read("own");
    let localise = |line: &str| {
        let key = ["source", "device", "driver"]
            .into_iter()
            .find(|it| line.starts_with(it));
        let own = key.and_then(|key| own.lines().find(|it| it.starts_with(key)));
        format!("{}\n", own.unwrap_or(line))
    };
    let text: String = FORMAT_1.lines().map(localise).collect();
    for end in 0..=text.len() {
        let (tuned, note) = queue.with_tuning_text(&ways::WAYS_CL, &text[..end]);
        let is_whole = text[..end].contains("time =");
        assert_eq!(
            (way_on(&tuned), note.is_none()),
            (is_whole.into(), is_whole),
            "{end}"
        );
    }
    let added = clu::Source::new().after("// more");
    let tuned = queue.with_tuning_text(&ways::WAYS_CL, &text).0;
    let other = tuned.with_source(&ways::WAYS_CL, added);
    let (out, way) = (&mut queue.zeros(8)?, &mut queue.upload(&[9])?);
    // SAFETY: the added source is a comment.
    unsafe {
        clu::Launch::new(
            &ways::Tally {
                n: 8,
                amount: 1,
                out,
                way,
            },
            &other,
            None,
        )
        .submit()
    }?;
    assert_eq!(
        queue.download(way)?,
        [0],
        "the result is for another source"
    );
    Ok(())
}

#[test]
fn saving_replaces_its_own_result_and_keeps_all_else_on_any_driver() -> Result<()> {
    let scratch = Scratch::new();
    let before = format!("\u{feff}{}", FORMAT_1.trim_end().replace('\n', "\r\n"));
    let path = scratch.write("t.tuning", &before);
    let reports = [8, 64, 512].map(|n| untuned(n).unwrap());
    std::thread::scope(|scope| {
        for report in &reports {
            scope.spawn(|| report.save(&path).unwrap());
        }
    });
    let saved = scratch.read("t.tuning");
    assert!(saved.starts_with(&before), "{saved}");
    assert_eq!(saved.matches("[total]\r\n").count(), 3, "{saved}");
    assert_eq!(saved.matches('\n').count(), saved.matches("\r\n").count());

    let commented = saved.replace("size = 64", "# mine\r\nsize = 64");
    let source = commented
        .lines()
        .rfind(|it| it.starts_with("source"))
        .unwrap();
    scratch.write("t.tuning", commented.replace(source, "source = older"));
    reports.iter().try_for_each(|it| it.save(&path))?;
    assert_eq!(scratch.read("t.tuning"), commented);
    assert_eq!(std::fs::read_dir(scratch.path()).unwrap().count(), 1);

    for (text, cause) in [
        ("clu tuning 2\n", "not of format 1"),
        ("clu tuning 1\n[k]\n", "line 3"),
    ] {
        scratch.write("t.tuning", text);
        let error = reports[0].save(&path).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(scratch.read("t.tuning"), text);
    }
    Ok(())
}

#[test]
fn the_command_writes_a_file_that_generated_wrappers_apply_on_any_driver() {
    let (queue, scratch) = (queue(), Scratch::new());
    scratch.write("kernels/ways.cl", include_str!("kernels/ways.cl"));
    let words = [
        "tune",
        "kernels/ways.cl",
        "tally",
        "n=8",
        "amount=100",
        "out=zeros",
        "way=zeros",
    ];
    let outcome = fixed_clock()
        .apply(&mut scratch.clu(&words))
        .args(["--ignore", "way", "--json"])
        .succeed();

    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(report["best"]["settings"], json!({"WAY": 1}));
    assert_eq!(report["best"]["local"], json!([4]));
    let mut trials = report["trials"].as_array().unwrap().clone();
    trials.sort_by_key(|it| it["settings"]["WAY"].as_i64());
    let outcomes = Vec::from_iter(trials.iter().map(|it| it["outcome"].as_str().unwrap()));
    assert_eq!(
        outcomes,
        ["timed", "timed", "wrong", "does not build", "does not fit"]
    );
    assert!(
        outcome.stderr.contains("WAY=2, groups of 4: is wrong"),
        "{}",
        outcome.stderr
    );

    let (tuned, note) = queue.with_tuning(&ways::WAYS_CL, scratch.join("kernels/ways.tuning"));
    assert_eq!((way_on(&tuned), note), (1, None));
}

#[test]
fn the_command_warns_of_a_blind_search_and_spares_a_damaged_file_on_any_driver() {
    let (queue, scratch) = (queue(), Scratch::new());
    scratch.write("ways.cl", include_str!("kernels/ways.cl"));
    let words = [
        "tune",
        "ways.cl",
        "total",
        "n=8",
        "amount=0",
        "out=zeros",
        "--keep",
        "WAY",
    ];
    let outcome = scratch.clu(&words).args(["-D", "WAY=1"]).succeed();
    assert!(
        outcome.stdout.contains("best: WAY=1, groups of 4: "),
        "{}",
        outcome.stdout
    );
    assert!(
        outcome.stderr.contains("changes nothing"),
        "{}",
        outcome.stderr
    );
    // The `-D` of a choice picks a build, and makes no other source.
    assert_eq!(
        queue
            .with_tuning(&ways::WAYS_CL, scratch.join("ways.tuning"))
            .1,
        None
    );

    let outcome = scratch.clu(&words).args(["-o", "ways.cl"]).exit_with(1);
    let refusal = "cannot add to ways.cl: it does not start with `clu tuning 1`";
    assert!(outcome.stderr.contains(refusal), "{}", outcome.stderr);
    assert_eq!(scratch.read("ways.cl"), include_str!("kernels/ways.cl"));
}
