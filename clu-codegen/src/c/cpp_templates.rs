//! What follows a variant, as C++ templates over the types that pick its values.

use super::Header;
use super::cpp_kernels::element;
use super::frame::Draft;
use super::text::{put, quoted};
use super::variants::Generic;
use crate::common::mirror::DataType;
use crate::common::namer::Namer;
use crate::common::variants::axes;

/// The templates of one file's namespace.
pub(super) struct Templates<'a> {
    header: &'a Header<'a>,
    program: usize,
    /// The template parameter for each of the file's variants.
    parameters: Vec<String>,
}

impl<'a> Templates<'a> {
    pub fn new(draft: &mut Draft, header: &'a Header, program: usize, namer: &mut Namer) -> Self {
        let axes = axes(&header.programs[program]);
        let parameters = namer.claim_all(axes.iter().map(|axis| axis.type_name));
        parameters.iter().for_each(|name| draft.shield(name));
        Self {
            header,
            program,
            parameters,
        }
    }

    /// `scale<cl_float>`, or only the name if there are no axes.
    pub fn instance(&self, name: &str, axes: &[usize], variant: usize) -> String {
        let arguments = self.header.template_arguments(self.program, axes, variant);
        match axes {
            [] => name.to_owned(),
            _ => format!("{name}<{arguments}>"),
        }
    }

    /// `template <class REAL>`, and `REAL`.
    fn head<T>(&self, generic: &Generic<T>) -> (String, String) {
        let names = generic.axes.iter().map(|&axis| &*self.parameters[axis]);
        let names: Vec<&str> = names.collect();
        (
            format!("template <class {}>", names.join(", class ")),
            names.join(", "),
        )
    }

    /// The primary template of a class, which tells whoever uses it what the forms are.
    pub fn class<T>(&self, out: &mut String, generic: &Generic<T>, name: &str) {
        if generic.axes.is_empty() {
            return;
        }
        let (head, parameters) = self.head(generic);
        let forms = generic.forms.iter();
        let forms = forms.map(|form| self.instance(&generic.name, &generic.axes, form.variant));
        let message = format!("there is only {}", forms.collect::<Vec<_>>().join(", "));
        put!(
            out,
            "\n{head} struct {name} {{\n    static_assert(clu::detail::is_listed<{parameters}>,\n                  {});\n}};",
            quoted(&message)
        );
    }

    pub fn alias(&self, out: &mut String, generic: &Generic<DataType>, name: &str) {
        if !generic
            .forms
            .iter()
            .all(|form| self.header.is_defined(&form.item))
        {
            return;
        }
        let forms = format!("clu_forms_{name}");
        self.class(out, generic, &forms);
        for form in &generic.forms {
            let instance = self.instance(&forms, &generic.axes, form.variant);
            let ty = element(self.header, &form.item);
            put!(
                out,
                "template <> struct {instance} {{ using type = {ty}; }};"
            );
        }
        let (head, parameters) = self.head(generic);
        put!(
            out,
            "{head} using {name} = typename {forms}<{parameters}>::type;"
        );
    }

    /// The primary template of a constant. It gives what each of its forms starts with.
    pub fn variable<T>(&self, out: &mut String, generic: &Generic<T>, name: &str) -> &'static str {
        if generic.axes.is_empty() {
            return "";
        }
        let forms = format!("clu_forms_{name}");
        self.class(out, generic, &forms);
        let (head, parameters) = self.head(generic);
        put!(
            out,
            "{head} inline constexpr {forms}<{parameters}> {name}{{}};"
        );
        "template <> "
    }
}
