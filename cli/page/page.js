// Highlights Java and steps through traces. The page is complete without it, and it never parses text as markup.
"use strict";

const keywords =
    "abstract assert boolean break byte case catch char class continue default do double else enum extends final " +
    "finally float for if implements import instanceof int interface long new package private protected public " +
    "record return short static super switch synchronized this throw throws try var void volatile while yield";
const javaToken = new RegExp(
    [
        String.raw`(?<comment>//.*|/\*[^]*?\*/)`,
        String.raw`(?<literal>"""(?:\\[^]|[^])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*|(?:true|false|null)\b)`,
        String.raw`(?<keyword>(?:${keywords.replaceAll(" ", "|")})(?![\p{L}\p{N}_$]))`,
        String.raw`[\p{L}\p{N}_$]+|[^]`,
    ].join("|"),
    "gu");

const clauseWord =
    /(?<=^ *(?:or |otherwise )?|^when .*, )(when|otherwise|requires|or|ensures|throws|reads|writes|frame)\b/m;

function make(tag, className, text) {
    return Object.assign(document.createElement(tag), {className, textContent: text});
}

/** The elements are consecutive lines, since a comment or a text block may span several. */
function highlight(elements) {
    const lines = [[]];
    for (const match of elements.map(element => element.textContent).join("\n").matchAll(javaToken)) {
        const kind = ["comment", "literal", "keyword"].find(name => match.groups[name]);
        match[0].split("\n").forEach((part, index) => {
            if (index > 0) lines.push([]);
            const line = lines.at(-1);
            if (kind) line.push(make("span", kind, part));
            else line.push(typeof line.at(-1) === "string" ? line.pop() + part : part);
        });
    }
    if (elements.length === 1) lines[0] = lines.flatMap((line, index) => (index > 0 ? ["\n", ...line] : line));
    elements.forEach((element, index) => {
        element.textContent = "";
        for (const part of lines[index]) element.append(part);
    });
}

/** Brings out the words that begin the clauses of a contract. */
function highlightContract(element) {
    const parts = element.textContent.split(clauseWord);
    element.replaceChildren(...parts.map((part, index) => (index % 2 ? make("span", "keyword", part) : part)));
}

/** A file is highlighted when it is first open, so that a page of many files loads at once. */
function highlightIfOpen(file) {
    if (!file.open || file.dataset.highlighted) return;
    file.dataset.highlighted = "yes";
    highlight([...file.querySelectorAll(".line > code")]);
    file.querySelectorAll(".contract").forEach(highlightContract);
}

function lineOf(link) {
    return link.hash ? document.getElementById(link.hash.slice(1)) : null;
}

function reveal(line) {
    line.closest(".file").open = true;
    line.scrollIntoView({block: "nearest"});
}

function stepsOf(problem) {
    return [...problem.querySelectorAll(".trace a")];
}

let activeProblem = document.querySelector(".problem:has(.trace)");

function select(step) {
    activeProblem = step.closest(".problem");
    const steps = stepsOf(activeProblem);
    const index = steps.indexOf(step);
    for (const old of document.querySelectorAll(".current, .visited")) old.classList.remove("current", "visited");
    document.querySelector(".bubble")?.remove();

    for (const earlier of steps.slice(0, index)) lineOf(earlier)?.classList.add("visited");
    activeProblem.querySelector(".counter").textContent = `step ${index + 1} of ${steps.length}`;
    step.classList.add("current");
    const line = lineOf(step);
    if (line) {
        const effect = step.querySelector(".effect").textContent;
        line.classList.add("current");
        if (effect) line.after(make("div", "note bubble", effect));
        reveal(line);
    }
    step.scrollIntoView({block: "nearest"});
}

/** With no step chosen, forward starts at the first and backward at the last. */
function move(problem, distance) {
    const steps = stepsOf(problem);
    const index = steps.findIndex(step => step.classList.contains("current"));
    const next = index < 0 ? steps.at(Math.min(distance, 0)) : steps[index + distance];
    if (next) select(next);
}

document.addEventListener("click", event => {
    const control = event.target.closest("a, button");
    if (control?.matches("button")) {
        move(control.closest(".problem"), Number(control.dataset.move));
    } else if (control?.matches(".trace a")) {
        event.preventDefault();
        select(control);
    } else if (control && lineOf(control)) {
        reveal(lineOf(control));
    }
});

document.addEventListener("keydown", event => {
    const distance = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    if (!distance || !activeProblem || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(activeProblem, distance);
});

for (const code of document.querySelectorAll(".java")) highlight([code]);
for (const file of document.querySelectorAll(".file")) {
    file.addEventListener("toggle", () => highlightIfOpen(file));
    highlightIfOpen(file);
}
// Where the panes are stacked, the problems come first anyway.
const main = document.querySelector("main");
if (main.scrollHeight > main.clientHeight) main.querySelector(".line.bad")?.scrollIntoView({block: "nearest"});
