"""The least that a Textual app can be."""

from textual.app import App


class Empty(App[None]):
    def on_mount(self) -> None:
        self.screen.styles.border = ("ascii", "white")  # so that its first frame can be seen


if __name__ == "__main__":
    Empty().run()
