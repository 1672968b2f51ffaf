# Asks RSpec for a report and for the selected examples, if this process turns out to run it.

module Gatewright
  class SpecListener
    def initialize(report)
      @report = report
      @places = {}.compare_by_identity
    end

    # Namesakes are numbered as they are declared, since they may run in any order.
    def choose(groups)
      counts = Hash.new(0)
      groups.each do |group|
        group.examples.select! do |example|
          file = File.expand_path(example.metadata[:rerun_file_path])
          own = example.metadata[:description_args].empty? ? "(no name)" : example.metadata[:description]
          name = Gatewright.name_of([*group.parent_groups.reverse.map(&:description).reject(&:empty?), own])
          name += " ##{counts[[file, name]]}" if (counts[[file, name]] += 1) > 1
          @places[example] = { file: file, name: name }
          @report.chosen?(file, name)
        end
      end
    end

    def list(examples)
      examples.each { |it| finish(it, "skip") }.clear
    end

    def example_started(news)
      @report.write("start", @places[news.example])
    end

    def example_passed(news)
      finish(news.example, "pass")
    end

    def example_pending(news)
      finish(news.example, "skip")
    end

    def example_failed(news)
      finish(news.example, "fail", [*news.message_lines, *news.formatted_backtrace].join("\n"))
    end

    def stop(_news)
      @report.write("end") unless $! || RSpec.world.wants_to_quit
    end

    private

    def finish(example, outcome, text = nil)
      @report.write("case", @places[example].merge(outcome: outcome, text: text))
    end
  end

  module SpecConfiguration
    def load_spec_files
      @gatewright = report = Report.new("rspec")
      files_to_run.select! { |it| report.chosen?(File.expand_path(it)) }
      super
      listener, groups = SpecListener.new(report), RSpec.world.all_example_groups
      listener.choose(groups)
      groups.each { |it| listener.list(it.filtered_examples) } if report.only_lists?
      force(fail_fast: false)
      reporter.register_listener(listener, :example_started, :example_passed, :example_pending, :example_failed, :stop)
    end

    private

    # RSpec would run no file if one doesn't load.
    def load(file)
      super
    rescue StandardError, ScriptError => error
      raise unless @gatewright

      @gatewright.write("unloaded", file: file, text: "#{error.class}: #{error.message}\n#{error.backtrace.first}")
    end
  end

  when_opened("RSpec::Core::Configuration") { |it| it.prepend(SpecConfiguration) }
end
