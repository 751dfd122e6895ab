// The controls under a picture: the joints' sliders, and the playback of a recorded motion.

class Stage {
  constructor(figure, picture) {
    const [play, time] = [figure.querySelector(".play"), figure.querySelector(".time")];
    Object.assign(this, { picture, play, time, positions: new Map(), sliders: [], motion: null, timer: 0 });
    picture.drawing.links.forEach(({ joint }, link) => joint?.leader === link && this.addSlider(figure, joint, link));
    play.onclick = () => this.run(!this.timer);
    time.oninput = () => this.run(false);
    figure.querySelector(".reset").onclick = () => {
      this.show(this.motion);
      picture.resetView();
    };
  }

  addSlider(figure, joint, link) {
    const [label, slider, value] = ["label", "input", "output"].map((tag) => document.createElement(tag));
    Object.assign(slider, { type: "range", min: joint.lower, max: joint.upper, step: "any", value: 0 });
    slider.ariaLabel = joint.name;
    const tell = () => {
      const position = this.positions.get(link) ?? 0;
      value.textContent = joint.slides ? `${(1000 * position).toFixed(0)} mm` : `${((position * 180) / Math.PI).toFixed(0)}°`;
    };
    slider.oninput = () => {
      this.positions.set(link, Number(slider.value));
      this.run(false);
      this.picture.pose(posedFrames(this.picture.drawing.links, this.positions));
      tell();
    };
    label.append(Object.assign(document.createElement("span"), { textContent: joint.name }), slider, value);
    figure.querySelector(".joints").hidden = false;
    figure.querySelector(".joints div").append(label);
    this.sliders.push({ slider, tell });
    tell();
  }

  // Puts the joints back to zero, where the marks are drawn, or plays the motion.
  show(motion) {
    this.motion = motion?.times?.length ? motion : null;
    this.positions.clear();
    for (const { slider, tell } of this.sliders) (slider.value = 0), tell();
    this.play.hidden = this.time.hidden = !this.motion;
    Object.assign(this.time, { max: this.motion ? motion.times.length - 1 : 0, value: 0 });
    this.picture.reach = this.motion ? motion.poses.flat().map((pose) => pose.slice(0, 3)) : [];
    this.picture.pose(null);
    this.run(Boolean(this.motion) && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  run(isPlaying) {
    clearInterval(this.timer);
    this.timer = isPlaying ? setInterval(() => this.step(1), 80) : 0;
    this.play.textContent = isPlaying ? "Pause" : "Play";
    if (this.motion) this.step(0);
  }

  step(ahead) {
    const { motion, picture } = this;
    const at = (this.time.value = (Number(this.time.value) + ahead) % motion.times.length);
    const contacts = (motion.contacts?.[at] ?? []).map((point) => ({ type: "point", at: point, role: "fault" }));
    picture.pose(recordedFrames(picture.drawing.links, motion, at), contacts, `${motion.times[at].toFixed(2)} s`);
  }
}
