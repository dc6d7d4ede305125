//! What a search tries, passes over and picks.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use clu::tune::{Outcome, Report, Tuner};
use clu::{Image2d, ImageFormat, Kernel, Result, Zeroable};
use clu_testing::{Feature, device_with};

use crate::{fixed_clock, queue, sizes, ways};

fn outcome(report: &Report, way: i64) -> &Outcome {
    let mut trials = report.trials.iter();
    let own = trials.find(|it| it.candidate.setting("WAY") == Some(way));
    &own.unwrap().outcome
}

#[test]
fn the_quickest_right_setting_wins_and_the_buffer_ends_as_it_began() {
    fixed_clock().run(|| search_the_ways().unwrap());
}

fn search_the_ways() -> Result<()> {
    let (queue, told) = (queue(), Cell::new(0));
    let whole = queue.upload(&[7u32; 2048])?;
    let (n, amount, out) = (8, 100, &mut whole.sub_buffer(1024..1032)?);
    let tuner = Tuner::new().threads(2).progress(|it| told.set(it.count));
    let report = ways::Total { n, amount, out }.tune(&queue, &tuner)?;

    assert_eq!(queue.download(&whole)?, [7; 2048]);
    assert_eq!(report.best.to_string(), "WAY=1, groups of 4");
    assert_eq!(report.default.to_string(), "WAY=0, groups of 4");
    let times = [report.time, report.default_time];
    assert_eq!(times, [15, 45].map(Duration::from_millis));
    assert!(report.is_complete && report.has_effect);
    assert_eq!((report.trials.len(), told.get()), (5, 5));
    let said = [2, 3, 4].map(|way| outcome(&report, way).to_string());
    assert_eq!(
        said[0],
        "is wrong: in `out`, element 0 differs in its byte 0"
    );
    assert!(
        said[1].starts_with("does not build: ") && said[1].contains("undeclared"),
        "{said:?}"
    );
    assert!(
        said[2].starts_with("does not fit: ") && said[2].contains("WAY != 4"),
        "{said:?}"
    );
    Ok(())
}

#[test]
fn a_report_applies_only_to_the_queue_that_it_gives_on_any_driver() {
    fixed_clock().run(|| apply_a_report().unwrap());
}

fn apply_a_report() -> Result<()> {
    let queue = queue();
    let (out, way) = (&mut queue.zeros(8)?, &mut queue.zeros(1)?);
    let (n, amount) = (8, 100);
    let report = ways::Tally {
        n,
        amount,
        out,
        way,
    }
    .tune(&queue, &Tuner::new())?;
    assert_eq!(
        report.best, report.default,
        "every other way tells another number"
    );

    let report = ways::Tally {
        n,
        amount,
        out,
        way,
    }
    .tune(&queue, &Tuner::new().ignore("way"))?;
    let tuned = report.apply(&queue);
    for (queue, expected) in [(&tuned, 1), (&queue, 0), (&tuned.with_profiling()?, 1)] {
        ways::Tally {
            n,
            amount,
            out,
            way,
        }
        .run(queue)?;
        assert_eq!(queue.download(way)?, [expected]);
    }
    // A search starts from the defaults, also on a tuned queue.
    let tuner = Tuner::new().keep("WAY");
    let report = ways::Tally {
        n,
        amount,
        out,
        way,
    }
    .tune(&tuned, &tuner)?;
    assert_eq!(
        (report.trials.len(), report.best.setting("WAY")),
        (1, Some(0))
    );
    Ok(())
}

#[test]
fn a_struct_is_compared_member_by_member() -> Result<()> {
    let queue = queue();
    let cells = &mut queue.upload(&[ways::Cell::zeroed()])?;
    let report = ways::Advance { cells }.tune(&queue, &Tuner::new())?;
    assert!(
        outcome(&report, 1).time().is_some(),
        "{}",
        outcome(&report, 1)
    );
    let wrong = "in `cells`, element 0 differs in its byte 44";
    assert_eq!(*outcome(&report, 2), Outcome::Wrong(wrong.into()));

    let report = ways::Advance { cells }.tune(&queue, &Tuner::new().tolerance(0.0))?;
    let wrong = "in `cells`, element 0 has 1.000001, not 1.0";
    assert_eq!(*outcome(&report, 1), Outcome::Wrong(wrong.into()));
    Ok(())
}

#[test]
fn an_image_is_compared_and_put_back() -> Result<()> {
    let Some(_) = device_with(&[Feature::Images]) else {
        return Ok(());
    };
    let queue = queue();
    for (format, bytes) in [(ImageFormat::RGBA_F32, 32), (ImageFormat::RGBA8, 8)] {
        let pixels = vec![0x3cu8; bytes];
        let to: &mut Image2d = &mut match bytes {
            8 => queue.upload_image(format, [2, 1], &pixels)?,
            _ => queue.upload_image(format, [2, 1], &[[0x3cu8; 16]; 2])?,
        };
        let report = ways::Paint { to }.tune(&queue, &Tuner::new())?;
        assert!(
            outcome(&report, 1).time().is_some(),
            "{}",
            outcome(&report, 1)
        );
        assert!(matches!(outcome(&report, 2), Outcome::Wrong(_)));
        let left: Vec<[u8; 4]> = queue.download_image(to)?;
        assert_eq!(left.concat(), pixels);
    }
    Ok(())
}

#[test]
fn groups_are_those_that_the_contract_allows_unless_one_is_given() {
    fixed_clock().run(|| search_the_groups().unwrap());
}

fn search_the_groups() -> Result<()> {
    let queue = queue();
    let out = &mut queue.zeros(48)?;
    let tuner = ["A", "B", "C", "D"]
        .into_iter()
        .fold(Tuner::new(), Tuner::keep);
    let report = sizes::Grouped { out }.tune(&queue, &tuner)?;
    let least = sizes::Grouped::limits(&queue)?.preferred_work_group_multiple;
    let mut tried = Vec::from_iter(report.trials.iter().map(|it| {
        let size = it.candidate.local.unwrap().as_slice()[0];
        (size, it.outcome.time().is_some())
    }));
    tried.sort();
    let mut expected = vec![(12, false), (24, true), (48, true)];
    expected.retain(|it| it.0 >= least.min(48));
    assert_eq!(tried, expected);
    if least <= 24 {
        let tuned = report.apply(&queue);
        let range = clu::Launch::new(&sizes::Grouped { out }, &tuned, None).check()?;
        assert_eq!(range.local_size(), Some(24.into()));
    }

    let report = sizes::Grouped { out }.tune_over(&queue, clu::Range::new(48).local(48), &tuner)?;
    assert_eq!(report.trials.len(), 1);
    Ok(())
}

#[test]
fn a_large_space_is_searched_within_requirements_and_budget_on_any_driver() -> Result<()> {
    let queue = queue();
    let out = &mut queue.zeros(1)?;
    let report = sizes::Sparse { out }.tune(&queue, &Tuner::new().budget(Duration::ZERO))?;
    assert_eq!((report.trials.len(), report.is_complete), (1, false));

    // The listener ends this one after its second trial.
    let second = Cell::new(None);
    let tuner = Tuner::new().threads(1).progress(|it| {
        second.set(Some(it.trial.clone()));
        assert!(it.count < 2, "enough");
    });
    assert!(
        catch_unwind(AssertUnwindSafe(
            || sizes::Sparse { out }.tune(&queue, &tuner)
        ))
        .is_err()
    );
    let second = second.take().unwrap();
    let values = Vec::from_iter(second.candidate.settings.iter().map(|it| it.1));
    assert!(values[0] > 0 && values == [values[0]; 4], "{second}");
    assert!(second.outcome.time().is_some(), "{second}");
    assert_eq!(
        queue.download(out)?,
        [0],
        "a panic puts the buffer back too"
    );
    Ok(())
}

#[test]
fn what_cannot_be_tuned_is_refused_on_any_driver() -> Result<()> {
    let queue = queue();
    let out = &mut queue.zeros(8)?;
    let optioned = queue.with_build_options("-D OTHER");
    for (n, queue, tuner, cause) in [
        (9, &queue, Tuner::new(), "it needs 9 elements"),
        (0, &queue, Tuner::new(), "its range is empty"),
        (
            8,
            &queue,
            Tuner::new().keep("way"),
            "no setting `way` to keep",
        ),
        (
            8,
            &queue,
            Tuner::new().ignore("in"),
            "no parameter `in` to ignore",
        ),
        (
            8,
            &queue,
            Tuner::new().tolerance(f64::NAN),
            "the tolerance is NaN",
        ),
        (8, &optioned, Tuner::new(), "a safe launch takes only"),
    ] {
        let error = ways::Total { n, amount: 1, out }
            .tune(queue, &tuner)
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    Ok(())
}
