//! Any OpenCL name works, whatever names the user's module has.

use clu::Kernel;

#[allow(dead_code, nonstandard_style)]
mod hostile {
    struct u8;
    struct i32;
    struct usize;
    struct Clone;
    mod clu {}
    mod core {}
    const arguments: () = ();
    ::clu::include_kernels!(
        "kernels/names.cl",
        derive(PartialEq, Eq, PartialOrd, Ord, Hash)
    );
}

use hostile as k;

#[test]
fn fields_keep_their_spelling_where_rust_allows() {
    let value = k::Result::new(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    let keywords = [
        value.r#type,
        value.self__,
        value.self_,
        value.Self_,
        value.crate_,
        value.r#gen,
    ];
    assert_eq!(keywords, [1, 2, 3, 4, 5, 6]);
    assert_eq!(
        (value.__, value._pad0, value.new, value.größe),
        (7, 8, 9, 11)
    );

    let marks = k::__::new(1, 2, 3);
    assert_eq!((marks.a_b_, marks.a_b, marks.u03b1), (1, 2, 3));
}

#[test]
fn types_that_collide_gain_underscores() {
    assert_eq!((size_of::<k::MyType>(), size_of::<k::MyType_>()), (4, 2));
    assert_eq!(size_of::<k::Twin>() + size_of::<k::Twin_>(), 9);
    assert_eq!(
        (
            size_of::<k::U32>(),
            size_of::<k::Vec>(),
            size_of::<k::Self_>()
        ),
        (8, 1, 4)
    );
}

#[test]
fn a_data_type_keeps_its_name_against_a_kernel() {
    fn name<K: Kernel>(_: K) -> &'static str {
        K::PROGRAM.kernels()[K::INDEX].name()
    }
    let result = k::ResultKernel {
        self_: 0,
        __: 0,
        r#fn: 0,
        arguments: 0,
        queue: 0,
        launch: 0,
    };
    assert_eq!(name(result), "result");
    assert_eq!(name(k::AddOne { first: 0 }), "add_one");
    assert_eq!(name(k::AddOne_ { second: 0 }), "addOne");
    assert_eq!(name(k::SelfKernel {}), "self");
    assert_eq!(name(k::_2d {}), "_2d");
}

#[test]
fn constants_are_upper_case() {
    assert_eq!([k::LIMIT, k::LIMIT_, k::RANGE, k::NAMES_CL_], [1, 2, 3, 7]);
    assert_eq!([k::Ok::NONE.0, k::Ok::SOME_.0, k::Ok::SOME.0], [0, 1, 2]);
    assert_eq!(k::NAMES_CL.name(), "names.cl");
}

#[test]
fn accessors_stay_apart() {
    let mut value = k::Methods::from_x_(5);
    assert_eq!(
        [value.set_x(), value.from_x(), value.new_(), value.r#type()],
        [5; 4]
    );
    value.set_x_(6);
    assert_eq!(value.x(), 6);
}
