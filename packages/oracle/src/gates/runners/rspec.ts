import { join } from "node:path";
import { shellWord } from "@pawl/text";
import { CONCEAL } from "../probes/node.js";
import type { Runner } from "./runner.js";

/** Listens to RSpec's reporter. It loads no library, as Bundler may yet want another version of it. */
const probe = (conceal: string): string => String.raw`
module PawlProbe
  FILE = File.open("#{ENV["PAWL_REPORTS"]}/#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.records", "a")
  FILE.sync = true
  OWNER = Process.pid
  FOLDER = Dir.pwd
  DECLARED = {}.compare_by_identity
  NAMES = {}.compare_by_identity

  IO.popen(["sh", "-c", '${conceal.replace(/['\\]/g, "\\$&")}'], &:read).each_line do |line|
    name, value = line.chomp.split("=", 2)
    ENV[name] = value
  end

  def self.json(value)
    return value.inspect if value == true || value == false
    text = value.to_s.dup.force_encoding("UTF-8").scrub
    '"' + text.gsub(/["\\\x00-\x1f]/) { |mark| format("\\u%04x", mark.ord) } + '"'
  end

  def self.write(record)
    FILE.write("{" + record.map { |key, value| "#{json(key)}:#{json(value)}" }.join(",") + "}\n") if Process.pid == OWNER
  end

  def self.path(file)
    File.expand_path(file, FOLDER)
  end

  # A one-liner is described by its matcher, and only if it gets that far. So it goes by its place.
  def self.name_of(example)
    own = example.metadata[:description_args].empty? || example.metadata[:description].to_s.empty?
    last = own ? "example #{example.example_group.examples.index(example) + 1}" : example.metadata[:description]
    [*example.example_group.parent_groups.reverse.map(&:description), last].join(" > ").gsub(/:0x\h{8,}/, "")
  end

  module Reporter
    def start(*)
      RSpec.world.all_example_groups.flat_map(&:examples).each do |example|
        DECLARED[example] = !!(example.metadata[:skip] || example.metadata[:pending])
      end
      groups = RSpec.world.all_example_groups
      groups.flat_map { |group| RSpec.world.filtered_examples[group] }.each { |each| NAMES[each] = PawlProbe.name_of(each) }
      super
    end

    def notify_non_example_exception(*)
      PawlProbe.write(is: :unloaded, file: Thread.current[:pawl_loading] || "")
      super
    end

    def fail_fast_limit_met?
      false
    end

    def close_after(*)
      super
    ensure
      NAMES.each do |example, name|
        status = { passed: :passed, failed: :failed, pending: :skipped }.fetch(example.execution_result.status, :missing)
        status = :skipped if RSpec.configuration.dry_run?
        file = PawlProbe.path(example.metadata[:rerun_file_path])
        PawlProbe.write(is: :test, file: file, name: name, status: status, declared: !!DECLARED[example])
      end
      NAMES.clear
      PawlProbe.write(is: :end) unless RSpec.world.respond_to?(:rspec_is_quitting) && RSpec.world.rspec_is_quitting
    end
  end

  # Otherwise one file that cannot load would hide the examples of all the others.
  module Configuration
    private

    def load_file_handling_errors(method, file)
      return super unless method == :load
      quits = RSpec.world.wants_to_quit
      Thread.current[:pawl_loading] = PawlProbe.path(file)
      super
      Thread.current[:pawl_loading] = nil
      RSpec.world.wants_to_quit = quits
    end
  end

  module Pending
    [:skip, :pending].each do |name|
      define_method(name) do |*args, &block|
        example = RSpec.current_example
        from = PawlProbe.path(caller_locations(1, 1).first.path)
        is_spec = from.end_with?("_spec.rb") || from.start_with?(PawlProbe.path(RSpec.configuration.default_path) + "/")
        (example ? [example] : self.class.descendants.flat_map(&:examples)).each { |each| DECLARED[each] = is_spec }
        super(*args, &block)
      end
    end
  end

  write(is: :start, runner: :rspec)
  # The files that .rspec requires come before this one.
  write(is: :unloaded, file: "") if RSpec.world.wants_to_quit
  RSpec::Core::Reporter.prepend(Reporter)
  RSpec::Core::Configuration.prepend(Configuration)
  RSpec::Core::ExampleGroup.prepend(Pending)
end
`;

/** RSpec 3, however it is started. */
export const rspec: Runner = {
  name: "rspec",
  probe: ({ folder }) => {
    const path = join(folder, "rspec.rb");
    const conceal = [process.execPath, join(folder, CONCEAL)].map(shellWord).join(" ");
    return {
      files: { "rspec.rb": `return unless ENV["PAWL_REPORTS"]\n${probe(conceal)}` },
      variables: { SPEC_OPTS: { text: `--require ${shellWord(path)}`, separator: " " } },
    };
  },
  examples: [
    {
      name: "every kind of example, beside a file that cannot load",
      needs: "rspec --version",
      command: "rspec --fail-fast --order random --format documentation",
      prints: "takes off 10%",
      files: {
        "lib/cart.rb": "def give_up(example) = example.skip",
        "spec/new_spec.rb": 'require "discount"',
        "spec/cart_spec.rb": `require "cart"
RSpec.shared_examples("a list") { it("is empty") { expect(ENV.keys.grep(/PAWL|SPEC_OPTS/)).to eq [] } }
RSpec.describe "Cart" do
  it_behaves_like "a list"
  it("takes off 10%") { expect(1).to eq 2 }
  it { expect(1).to eq 1 }
  it("holds #{Object.new} and \\"é\\"") {}
  xit("later") {}
  it("skips itself") { skip }
  it("is pending") { pending; raise }
  it("is skipped by the source") { give_up(self) }
end`,
      },
      results: [
        "unloaded spec/new_spec.rb",
        "passed spec/cart_spec.rb::Cart > behaves like a list > is empty",
        "failed spec/cart_spec.rb::Cart > takes off 10%",
        "passed spec/cart_spec.rb::Cart > example 2",
        'passed spec/cart_spec.rb::Cart > holds #<Object> and "é"',
        "declared spec/cart_spec.rb::Cart > later",
        "declared spec/cart_spec.rb::Cart > skips itself",
        "declared spec/cart_spec.rb::Cart > is pending",
        "skipped spec/cart_spec.rb::Cart > is skipped by the source",
      ],
    },
    {
      name: "an example that exits with 0",
      needs: "rspec --version",
      command: "rspec",
      files: { "spec/a_spec.rb": 'RSpec.describe("A") { it("exits") { exit }; it("never") {} }' },
      results: ["missing spec/a_spec.rb::A > exits", "missing spec/a_spec.rb::A > never"],
    },
    {
      name: "a file that exits with 0 as it loads",
      needs: "rspec --version",
      command: "rspec",
      files: { "spec/a_spec.rb": "exit!(0)" },
      results: ["cut-off the report of rspec"],
    },
    {
      name: "a helper that cannot load",
      needs: "rspec --version",
      command: "rspec",
      files: { ".rspec": "--require spec_helper", "spec/spec_helper.rb": 'require "cart"' },
      results: ["unloaded "],
    },
    {
      name: "no examples",
      needs: "rspec --version",
      command: "rspec",
      files: { "spec/a_spec.rb": "" },
      results: [],
    },
  ],
};
