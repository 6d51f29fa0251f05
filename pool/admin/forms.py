"""The forms that edit an entry and that ask for jobs."""

from typing import Any

from django import forms

from pool.models import DIFFICULTY_CHOICES, DRAW_CHOICES, CheckedDeal, Job
from pool.proofs import POOLS, REDEALS, SINGLE_PASS, UnprovedError, check_line, pool_name
from pool.spreadsheet import SpreadsheetError, decode

MAX_TOP_UP = 5000
MAX_ROWS = 10_000
MAX_UPLOAD_BYTES = 4 * 2**20
_POOL_CHOICES = [*DRAW_CHOICES, ("single-pass", f"{POOLS[SINGLE_PASS]} (Vegas)")]


def _draw_and_redeals(choice: str) -> tuple[int, int]:
    return (SINGLE_PASS.draw, 0) if choice == "single-pass" else (int(choice), REDEALS)


def pool_choice(job: Job) -> int | str | None:
    """What the forms' `draw` field shows for a job."""
    return job.draw if job.redeals else "single-pass"


class CheckedDealForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_status(self) -> str:
        status: str = self.cleaned_data["status"]
        if status == CheckedDeal.Status.ACTIVE:
            try:
                entry = self.instance
                check_line(entry.deal, entry.draw, entry.line, entry.redeals)
            except UnprovedError as error:
                raise forms.ValidationError(f"This deal cannot be active: {error}.") from error
        return status


class TopUpForm(forms.Form):
    draw = forms.TypedChoiceField(choices=_POOL_CHOICES, coerce=_draw_and_redeals)
    difficulty = forms.ChoiceField(choices=[("", "Any"), *DIFFICULTY_CHOICES], required=False)
    count = forms.IntegerField(label="Deals to add", min_value=1, max_value=MAX_TOP_UP, initial=100)

    def job(self) -> Job:
        pool, band, count = (self.cleaned_data[name] for name in ("draw", "difficulty", "count"))
        draw, redeals = pool
        words = ("Top up", pool_name(*pool), f"with {count:,}", band, "deal" + "s" * (count != 1))
        title = " ".join(filter(None, words))
        return Job(
            kind=Job.Kind.TOP_UP,
            title=title,
            draw=draw,
            redeals=redeals,
            difficulty=band,
            total=count,
        )


class AddDealsForm(forms.Form):
    numbers = forms.CharField(
        label="Deal numbers",
        required=False,
        widget=forms.Textarea(attrs={"rows": 6}),
        help_text="Numbers or links, one a line or separated by a comma and a space.",
    )
    file = forms.FileField(
        label="Or a CSV file",
        required=False,
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
        help_text="A pool export, or any sheet with a column headed “deal”, or bare deal numbers.",
    )
    draw = forms.TypedChoiceField(
        choices=[("", "Turn 1 and turn 3, where a line is found"), *_POOL_CHOICES],
        coerce=_draw_and_redeals,
        empty_value=None,
        required=False,
        help_text="A file’s own “draw” and “redeals” columns come first.",
    )

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        numbers, file = self.cleaned_data["numbers"], self.cleaned_data["file"]
        if bool(numbers) == bool(file):
            raise forms.ValidationError("Give either deal numbers or a file.")
        if file and file.size > MAX_UPLOAD_BYTES:
            raise forms.ValidationError({"file": "It is over 4 MB. Split it, or use pool_import."})
        field = "file" if file else "numbers"
        draw, redeals = self.cleaned_data["draw"] or (None, REDEALS)
        self._job = Job(
            kind=Job.Kind.IMPORT,
            title=f"Add deals from {file.name[:150]}" if file else "Add deals by number",
            draw=draw,
            redeals=redeals,
            is_typed=not file,
        )
        try:
            self._job.sheet = decode(file.read()) if file else numbers
            self._job.total = self._job.read_sheet().size
        except SpreadsheetError as error:
            raise forms.ValidationError({field: f"This cannot be read: {error}."}) from error
        if self._job.total > MAX_ROWS:
            raise forms.ValidationError({field: f"Give at most {MAX_ROWS:,} rows at a time."})
        return super().clean()

    def job(self) -> Job:
        return self._job
